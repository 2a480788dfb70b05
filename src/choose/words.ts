import { distance } from 'fastest-levenshtein';

/** The subtokens that a game adds to PCGen's. With one, any `Key=value` is left for the game to answer. */
export interface Dialect {
  /** Every subtoken that the game has, in upper case. */
  subtokens: readonly string[];
  formOf(subtoken: string): 'object' | 'constant' | undefined;
  /** Whether a kind has a field or a property of that name, which then wins over the picks of a kind so named. */
  hasKey(subtoken: string, key: string): boolean;
}

const words = (text: string) => text.split(' ');

export const OBJECT_KINDS = words(
  'ABILITY FEAT DEITY DOMAIN EQUIPMENT EQMOD CLASS RACE SKILL SPELL TEMPLATE STAT WEAPONPROF ARMORPROF SHIELDPROF LANG',
);

export const CONSTANT_KINDS = words(
  'SPELLSCHOOL SPELLDESCRIPTOR REGION ABILITYCATEGORY ABILITYNATURE GENDER ALIGNMENT CHECK SIZE',
);

/** Shipped PCGen's spellings of subtokens and keys, with the proposal's. */
export const SPELLINGS: ReadonlyMap<string, string> = new Map([
  ['WEAPONPROFICIENCY', 'WEAPONPROF'],
  ['ARMORPROFICIENCY', 'ARMORPROF'],
  ['SHIELDPROFICIENCY', 'SHIELDPROF'],
  ['SPELLS', 'SPELL'],
  ['PCSTAT', 'STAT'],
  ['SCHOOLS', 'SPELLSCHOOL'],
  ['ALIGN', 'ALIGNMENT'],
]);

export const NATURES = ['AUTOMATIC', 'NORMAL', 'VIRTUAL'] as const;

export const COMMON_QUALIFIERS = words('ALL PC QUALIFIED UNIQUE');

/** The qualifiers that `!` cannot stand before. */
export const UNNEGATED = words('NORANK EQUIPMENT SPELLCASTER');

/** The words that a kind adds: qualifiers, primitives without a value, and the keys of `KEY=value`. */
export interface KindWords {
  qualifiers: string[];
  flags: string[];
  keys: string[];
}

const adding = (qualifiers = '', flags = '', keys = ''): KindWords => ({
  qualifiers: words(qualifiers).filter(Boolean),
  flags: words(flags).filter(Boolean),
  keys: words(keys).filter(Boolean),
});

const KIND_WORDS: ReadonlyMap<string, KindWords> = new Map([
  ['SKILL', adding('CLASS CROSSCLASS EXCLUSIVE NORANK RANK', 'USEUNTRAINED')],
  ['WEAPONPROF', adding('EQUIPMENT SPELLCASTER', 'DEITYWEAPON')],
  ['ARMORPROF', adding('EQUIPMENT')],
  ['SHIELDPROF', adding('EQUIPMENT')],
  ['EQUIPMENT', adding('CARRIED EQUIPPED', '', 'WIELD')],
  ['DOMAIN', adding('', 'DEITY', 'DEITY')],
  ['DEITY', adding('', '', 'PANTHEON ALIGNMENT')],
  ['CLASS', adding('', 'SPELLCASTER', 'SPELLTYPE CLASS')],
  ['RACE', adding('', '', 'RACETYPE RACESUBTYPE BASESIZE')],
  ['LANG', adding('', 'LANGBONUS')],
  [
    'SPELL',
    adding('', '', 'CLASSLIST DOMAINLIST SPELLTYPE SCHOOL SUBSCHOOL DESCRIPTOR SPELLBOOK PROHIBITED'),
  ],
]);

/** The words of a kind. A game's own kind may have ranks, and may be carried. */
export function wordsOf(kind: string): KindWords {
  const isGamesOwn = !OBJECT_KINDS.includes(kind) && !CONSTANT_KINDS.includes(kind);
  return KIND_WORDS.get(kind) ?? adding(isGamesOwn ? 'NORANK RANK CARRIED EQUIPPED' : '');
}

/** The known name that a written one is most likely a slip for. */
export function nearest(written: string, known: Iterable<string>): string | undefined {
  const wanted = written.toLowerCase().slice(0, 80);
  let best: { name: string; apart: number } | undefined;
  for (const name of known) {
    const apart = distance(wanted, name.toLowerCase());
    if (!best || apart < best.apart) best = { name, apart };
  }
  return best && best.apart <= Math.max(2, best.name.length / 2.5) ? best.name : undefined;
}
