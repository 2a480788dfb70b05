import { getOwn, isRecord, setOwn, type Rules } from '../engine/index.ts';
import type { Locate, SourceDocument } from './document.ts';
import { within } from './document.ts';
import { errorAt, type Place, type Problem } from './problems.ts';
import { keyFinder } from './yaml.ts';

/** How the same section of several files becomes one. A plan for each key merges a map key by key, and `*` is any key. */
export type MergePlan = 'keyed' | 'listed' | 'listedById' | 'unique' | 'union' | { [key: string]: MergePlan };

/** How a pack's rules documents merge. */
export const RULES_PLAN: Record<keyof Rules, MergePlan> = {
  families: 'keyed',
  extendEnums: { '*': 'union' },
  extendChoices: { '*': 'keyed' },
  viewFields: 'keyed',
  fields: 'keyed',
  links: 'keyed',
  contentTypes: 'keyed',
  templateFields: 'keyed',
  resultBands: 'keyed',
  settings: { stacking: { keys: 'keyed' }, competing: 'keyed', rollModifiers: 'keyed' },
  situational: 'listedById',
  actions: 'listedById',
  followUps: 'listedById',
  creation: 'listedById',
  immuneTo: 'listedById',
  choices: 'listedById',
  constraints: 'listedById',
  effects: 'listed',
  standardCopies: 'listed',
  rollTallies: 'unique',
  tags: 'union',
  display: { groups: 'listedById', fields: 'keyed', types: 'keyed' },
};

function definedTwice(name: string, first: SourceDocument, second: SourceDocument): Problem {
  const { file, line } = first.locate([]);
  return errorAt(second.locate([]), `"${name}" is defined twice: also in ${file}, line ${line ?? 1}.`);
}

function mergeMaps(parts: SourceDocument[], plans: Record<string, MergePlan>, problems: Problem[]) {
  const planFor = (key: string) => getOwn(plans, key) ?? plans['*'];
  const byKey = new Map<string, [SourceDocument, ...SourceDocument[]]>();
  for (const part of parts) {
    if (!isRecord(part.data)) {
      problems.push(errorAt(part.locate([]), 'This must be a map of keys and values.'));
      continue;
    }
    for (const [key, value] of Object.entries(part.data)) {
      const inner = within(part, key, value);
      const earlier = byKey.get(key);
      if (!earlier) byKey.set(key, [inner]);
      else if (planFor(key)) earlier.push(inner);
      else problems.push(definedTwice(key, earlier[0], inner));
    }
  }

  const data: Record<string, unknown> = {};
  const locators = new Map<string, Locate>();
  for (const [key, inner] of byKey) {
    const plan = planFor(key);
    const merged = plan ? mergeDocuments(inner, plan, inner[0].locate([]), problems) : inner[0];
    setOwn(data, key, merged.data);
    locators.set(key, merged.locate);
  }
  return { data, locatorOf: keyFinder(locators) };
}

function mergeLists(parts: SourceDocument[], plan: MergePlan, problems: Problem[]) {
  const items: SourceDocument[] = [];
  const seen = new Map<string, { item: SourceDocument; part: SourceDocument }>();
  for (const part of parts) {
    if (!Array.isArray(part.data)) {
      problems.push(errorAt(part.locate([]), 'This must be a list.'));
      continue;
    }
    for (const [index, value] of part.data.entries()) {
      const item = within(part, index, value);
      const name: unknown = plan === 'listedById' && isRecord(value) ? value.id : value;
      if (plan !== 'listed' && typeof name === 'string') {
        const earlier = seen.get(name);
        if (plan === 'union' && earlier && earlier.part !== part) continue;
        if (earlier) problems.push(definedTwice(name, earlier.item, item));
        seen.set(name, { item, part });
      }
      items.push(item);
    }
  }
  return { data: items.map(({ data }) => data), locatorOf: (index: string) => items[Number(index)]?.locate };
}

/** Merges documents into one that still knows each value's file and line; `home` stands for the whole. */
export function mergeDocuments(
  parts: SourceDocument[],
  plan: MergePlan,
  home: Place,
  problems: Problem[],
): SourceDocument {
  const { data, locatorOf } =
    typeof plan === 'object' || plan === 'keyed'
      ? mergeMaps(parts, plan === 'keyed' ? {} : plan, problems)
      : mergeLists(parts, plan, problems);
  return { data, locate: ([key, ...rest]) => (key !== undefined && locatorOf(String(key))?.(rest)) || home };
}

/** A map whose values are whole documents. */
export function mapOfDocuments(documents: Map<string, SourceDocument>, home: Place): SourceDocument {
  return {
    data: Object.fromEntries([...documents].map(([key, { data }]) => [key, data])),
    locate: ([key, ...rest]) => documents.get(String(key))?.locate(rest) ?? home,
  };
}

/** A list whose items are whole documents. */
export function listOfDocuments(documents: SourceDocument[], home: Place): SourceDocument {
  return {
    data: documents.map(({ data }) => data),
    locate: ([index, ...rest]) => documents[Number(index)]?.locate(rest) ?? home,
  };
}
