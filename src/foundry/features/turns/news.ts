// What a change of turn did to one character, from its file before and after.
import { getOwn, sameJson, type Character, type Literal } from '../../../engine/index.ts';

/** One thing that is different. */
export type News =
  | { kind: 'value'; field: string; before: unknown; after: Literal }
  | { kind: 'gained' | 'ended'; entry: string; item: string }
  | { kind: 'state'; entry: string; item: string; key: string; after: Literal };

/** The defaults that apply where a file stores no value or state key. */
export interface Defaults {
  value(field: string): unknown;
  state(item: string, key: string): unknown;
}

const entriesOf = ({ applied = [], features = [], inventory = [] }: Character) =>
  new Map([
    ...applied.map(({ id, source, state }) => [id, { item: source, state }] as const),
    ...[...features, ...inventory].map(({ id, item, state }) => [id, { item, state }] as const),
  ]);

/**
 * The differences between two files of one character. A value that is newly stored but equals its default
 * does not count.
 */
export function newsBetween(before: Character, after: Character, defaults: Defaults): News[] {
  const news: News[] = [];
  for (const [field, value] of Object.entries(after.values ?? {})) {
    const earlier = getOwn(before.values, field) ?? defaults.value(field);
    if (!sameJson(earlier, value)) news.push({ kind: 'value', field, before: earlier, after: value });
  }
  const had = entriesOf(before);
  const has = entriesOf(after);
  for (const [entry, { item = '' }] of had)
    if (has.get(entry)?.item !== item) news.push({ kind: 'ended', entry, item });
  for (const [entry, { item = '', state = {} }] of has) {
    const earlier = had.get(entry);
    if (earlier?.item !== item) {
      news.push({ kind: 'gained', entry, item });
      continue;
    }
    for (const [key, value] of Object.entries(state))
      if (!sameJson(getOwn(earlier.state, key) ?? defaults.state(item, key), value))
        news.push({ kind: 'state', entry, item, key, after: value });
  }
  return news;
}
