import { getOwn, LIMITS, type LoadedItem, perRuleset, qualify } from '../engine/index.ts';
import { type Phrasebook, keyOf, type TextKey } from './phrasebook.ts';
import { optionAdders } from './origins.ts';

const overridersOf = perRuleset((ruleset) => {
  const packs = new Map<string, string[]>();
  for (const { manifest, content = [] } of ruleset.sources) {
    for (const { override } of content) {
      if (override !== undefined) packs.set(override, [manifest.id, ...(packs.get(override) ?? [])]);
    }
  }
  return packs;
});

/** A content item, when the phrasebook knows the ruleset's content. */
export function itemOf(book: Phrasebook, id: string): LoadedItem | undefined {
  return getOwn(book.definitions.content, id);
}

/** The keys for an item's own text: in its pack, then in those that override it. */
export function itemKeys(book: Phrasebook, item: string, suffix: string): TextKey[] {
  const { ruleset } = book.definitions;
  const own = keyOf('', item, suffix);
  const overriders = (ruleset && overridersOf(ruleset).get(item)) ?? [];
  return [own, ...overriders.map((pack) => ({ pack, key: own.key }))];
}

/** The keys for a choice, an action or a state key, whose text stays with the item that a variant has it from. */
export function partKeys(book: Phrasebook, item: string, suffix: string): TextKey[] {
  const keys: TextKey[] = [];
  let id: string | undefined = item;
  for (let depth = 0; id !== undefined && depth <= LIMITS.maxExtendsDepth; depth++) {
    keys.push(...itemKeys(book, id, suffix));
    id = itemOf(book, id)?.extends;
  }
  return keys;
}

/** The keys for a part that an item or its content type may declare, the item's first. */
export function itemOrTypeKeys(book: Phrasebook, item: string, suffix: string): TextKey[] {
  const type = itemOf(book, item)?.type;
  const keys = partKeys(book, item, suffix);
  return type === undefined || type === 'template' ? keys : [...keys, keyOf('types.', type, suffix)];
}

/**
 * The keys under an owner's key root: content, `<pack>:rules`, or an inline option nested in either.
 * The packs that add options to its choices come last.
 */
export function ownerKeys(book: Phrasebook, owner: string, suffix: string): TextKey[] {
  const nested = itemOf(book, owner) ? -1 : owner.indexOf('.choices.');
  const root = nested < 0 ? owner : owner.slice(0, nested);
  const keys = partKeys(book, root, nested < 0 ? suffix : `${owner.slice(nested + 1)}.${suffix}`);
  const added = keys.flatMap(({ pack, key }) => {
    const item = qualify(pack, key.replace(/\.choices\..*/, ''));
    return optionAdders(book, item).map((adder) => ({ pack: adder, key }));
  });
  return [...keys, ...added];
}

/** Splits `<owner>#<part>`, the ID of an action, option or follow-up that content declares. */
export function splitPart(id: string): [owner: string, part: string] | undefined {
  const mark = id.indexOf('#');
  return mark < 0 ? undefined : [id.slice(0, mark), id.slice(mark + 1)];
}
