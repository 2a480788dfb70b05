import { getOwn, perRuleset, qualify, remembered, type Scalar } from '../engine/index.ts';
import { type Phrasebook, type TextKey } from './phrasebook.ts';

// What one pack adds to another's enum, choice or family is named by the pack that adds it,
// under the key that the other pack would use.

/** The keys for a value's name under the key roots that its declaration may have. */
export function valueKeys(book: Phrasebook, roots: readonly TextKey[], value: Scalar): TextKey[] {
  const origins = book.definitions.ruleset?.enumOrigins;
  return roots.flatMap(({ pack, key: root }) => {
    const key = `${root}.values.${value}.name`;
    const adder = getOwn(getOwn(origins, qualify(pack, root)), String(value));
    return (adder === undefined ? [pack] : [pack, adder]).map((candidate) => ({ pack: candidate, key }));
  });
}

const addersByOwner = perRuleset(({ optionOrigins = {} }) => {
  const adders = new Map<string, Set<string>>();
  for (const [address, packs] of Object.entries(optionOrigins)) {
    const owner = address.replace(/(\.choices\.|\/).*/, '');
    for (const pack of Object.values(packs)) remembered(adders, owner, () => new Set()).add(pack);
  }
  return adders;
});

/** The packs that add options to any choice of an item or of `<pack>:rules`, nested choices included. */
export function optionAdders(book: Phrasebook, owner: string): string[] {
  const { ruleset } = book.definitions;
  return [...((ruleset && addersByOwner(ruleset).get(owner)) ?? [])];
}

/** The packs that add a value to some family. A step over values doesn't say which family it offers. */
export function familyAdders(book: Phrasebook, value: string): string[] {
  const families = Object.values(book.definitions.ruleset?.familyOrigins ?? {});
  return families.flatMap((origins) => getOwn(origins, value) ?? []);
}
