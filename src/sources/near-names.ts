import { nearest } from '../choose/index.ts';
import type { EngineError, PackRelease } from '../engine/index.ts';

/** Any name this short is near every other. */
const SHORTEST = 3;

const NAMES = new Map<unknown, (release: PackRelease) => string[]>([
  ['field', ({ rules }) => Object.keys(rules?.fields ?? {})],
  ['content', ({ content = [] }) => content.flatMap(({ id }) => id ?? [])],
  ['action', ({ rules }) => (rules?.actions ?? []).map(({ id }) => id)],
]);

/** The name that an error could not find, and the kind of thing that it would be. */
function sought({ code, data = {} }: EngineError): { name?: unknown; kind?: unknown } {
  const cause = code === 'formula-error' ? data.cause : code;
  if (cause === 'unknown-reference') return { name: data.id, kind: data.kind };
  if (cause !== 'unknown-name') return {};
  return { name: data.name, kind: String(data.name).startsWith('@') ? 'content' : 'field' };
}

/** For an error about an unknown field, item or action: the name in some packs that it is likely a slip for. */
export function nearNameFor(error: EngineError, releases: readonly PackRelease[]): string | undefined {
  const { name, kind } = sought(error);
  const namesIn = NAMES.get(kind);
  if (typeof name !== 'string' || !namesIn) return undefined;
  // The `@` and the pack in front of a name stay as they were written.
  const local = name.replace(/^@?(.*:)?/, '');
  const near = local.length < SHORTEST ? undefined : nearest(local, releases.flatMap(namesIn));
  return near === undefined || near === local ? undefined : name.slice(0, -local.length) + near;
}
