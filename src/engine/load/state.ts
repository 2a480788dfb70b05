import { getOwn } from '../records.ts';
import type { LoadedContentType, LoadedDeclaration, LoadedItem, Ruleset } from './ruleset.ts';

/** An item's content type, or the types that a template applies to. */
export function contentTypesOf(ruleset: Ruleset, item: LoadedItem): LoadedContentType[] {
  const named = item.type === 'template' ? (item.appliesTo ?? []) : [item];
  return named.flatMap(({ type }) => getOwn(ruleset.contentTypes, type) ?? []);
}

/** The declaration of a state key that an item or its content type has. */
export function stateDeclaration(
  ruleset: Ruleset,
  item: LoadedItem,
  key: string,
): LoadedDeclaration | undefined {
  const declaring = [item, ...contentTypesOf(ruleset, item)].find(({ state }) => getOwn(state, key));
  return getOwn(declaring?.state, key);
}
