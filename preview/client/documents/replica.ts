import type { Data, DocumentName, Operation } from '../../shared/index.ts';
import type { Document } from './document.ts';

/** A write that has reached this page. */
export interface Written {
  action: Operation['action'];
  documentName: DocumentName;
  documents: Document[];
  /** The data of each creation or update. */
  entries: Data[];
  parent: Document | null;
  options: Data;
}

/** This page's copy of what the server stores, and the parts of the table that redraw when it changes. */
export const replica = { world: {} as Data, watchers: new Set<(written: Written) => void>() };
