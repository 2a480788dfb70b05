import { type DocumentName, isDocumentName, type Path } from '../../shared/index.ts';
import { game } from '../core/globals.ts';
import type { Document } from './document.ts';

/** A document of a parent, or of the world. */
export function childDocument(parent: Document | null, name: DocumentName, id: string): Document | undefined {
  return parent ? parent.getEmbeddedDocument(name, id) : game.collections.get(name)?.get(id);
}

/** The document at a path; null for the world itself, and where there is none. */
export function documentAt(path: Path): Document | null {
  let document: Document | null = null;
  for (const [name, id] of path) {
    document = childDocument(document, name, id) ?? null;
    if (!document) break;
  }
  return document;
}

/** The path that a UUID spells, if it is one. */
export function pathOf(uuid: unknown): Path | undefined {
  const parts = typeof uuid === 'string' ? uuid.split('.') : [''];
  const path: Path = [];
  while (parts.length > 0) {
    const [name, id] = parts.splice(0, 2);
    if (!isDocumentName(name) || !id) return undefined;
    path.push([name, id]);
  }
  return path;
}

/** Foundry's `fromUuidSync`. It throws for the synthetic actor of a token that has since been linked. */
export function fromUuidSync(uuid: unknown): Document | null {
  return documentAt(pathOf(uuid) ?? []);
}

/** Foundry's `fromUuid`. */
export async function fromUuid(uuid: unknown): Promise<Document | null> {
  return fromUuidSync(uuid);
}
