import { isMap, isNode, isScalar, isSeq, LineCounter, parseAllDocuments, visit, type Document } from 'yaml';
import { enforceInputLimit, INPUT_LIMITS, overLimit } from './limits.ts';
import { Unreadable } from './problems.ts';

/** The keys and indexes that lead to a value. */
export type DataPath = readonly (string | number)[];

/** One document of a YAML file. */
export interface YamlDocument {
  data: unknown;
  /** The line of the value at a path, or of the nearest one above it that is there. */
  lineOf(path: DataPath): number;
}

/** Whether a key as written, perhaps with `{family}` placeholders, stands for this one. */
export function keyStandsFor(written: string, key: string): boolean {
  if (!written.includes('{')) return written === key;
  const literals = written.split(/\{\w+\}/).map((part) => part.replace(/\W/g, '\\$&'));
  return literals.length <= 4 && new RegExp(`^${literals.join('\\w+')}$`).test(key);
}

const keyText = (key: unknown) => String(isScalar(key) ? key.value : key);
const offsetOf = (node: unknown) => (isNode(node) ? node.range?.[0] : undefined);

function offsetAt(node: unknown, [step, ...rest]: DataPath): number | undefined {
  if (step === undefined) return undefined;
  if (isSeq(node)) {
    const item = node.items[Number(step)];
    return offsetAt(item, rest) ?? offsetOf(item);
  }
  if (!isMap(node)) return undefined;
  const pair =
    node.items.find(({ key }) => keyText(key) === String(step)) ??
    node.items.find(({ key }) => keyStandsFor(keyText(key), String(step)));
  return offsetAt(pair?.value, rest) ?? offsetOf(pair?.key);
}

/** Refuses what the parser would let through, or take quadratic time to find. */
function checkNodes(document: Document, placeAt: (offset?: number) => { file: string; line: number }) {
  let aliases = 0;
  visit(document, {
    Alias(_, alias) {
      enforceInputLimit('aliases', ++aliases, placeAt(offsetOf(alias)));
    },
    Collection(_, collection, ancestors) {
      // A map and its pair are both ancestors.
      if (ancestors.length > 2 * INPUT_LIMITS.nesting.max)
        throw overLimit('nesting', placeAt(offsetOf(collection)));
      if (!isMap(collection)) return;
      const seen = new Set<string>();
      for (const { key } of collection.items) {
        if (!isScalar(key)) {
          const advice = 'A key must be plain text. Put text that starts with { or [ in quotes.';
          throw new Unreadable(placeAt(offsetOf(key) ?? offsetOf(collection)), advice);
        }
        const text = keyText(key);
        if (seen.has(text))
          throw new Unreadable(placeAt(offsetOf(key)), `The key "${text}" is written twice.`);
        seen.add(text);
      }
    },
  });
}

/** The documents of a YAML text that hold anything. JSON is YAML too. */
export function parseYaml(file: string, text: string): YamlDocument[] {
  enforceInputLimit('yamlSize', text.length, { file });
  const lineCounter = new LineCounter();
  const placeAt = (offset = 0) => ({ file, line: lineCounter.linePos(offset).line });
  const options = {
    lineCounter,
    uniqueKeys: false,
    merge: true,
    prettyErrors: false,
    resolveKnownTags: false,
  };

  return parseAllDocuments(text, options).flatMap((document) => {
    const [error] = document.errors;
    if (error?.code === 'RESOURCE_EXHAUSTION') throw overLimit('nesting', placeAt(error.pos[0]));
    if (error)
      throw new Unreadable(placeAt(error.pos[0]), `This is not valid YAML or JSON: ${error.message}.`);
    checkNodes(document, placeAt);
    const start = offsetOf(document.contents);
    const data = toData(document, placeAt(start));
    const lineOf = (path: DataPath) => placeAt(offsetAt(document.contents, path) ?? start).line;
    return data === null ? [] : [{ data, lineOf }];
  });
}

function toData(document: Document, place: { file: string }): unknown {
  try {
    return document.toJS({ maxAliasCount: INPUT_LIMITS.aliases.max });
  } catch (thrown) {
    const cause = thrown instanceof Error ? thrown.message : String(thrown);
    throw cause.startsWith('Excessive alias')
      ? overLimit('aliases', place)
      : new Unreadable(place, `This is not valid YAML: ${cause}.`);
  }
}
