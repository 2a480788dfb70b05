import {
  Evaluation,
  evaluationOf,
  neverThrow,
  rulesetFor,
  type Character,
  type Links,
  type Ruleset,
  type Sheet,
} from '../engine/index.ts';
import { convertToken, type ConvertResult } from './convert.ts';
import { OcfCatalog, type GameWords } from './ocf/catalog.ts';
import { fixedCatalog } from './ocf/compile.ts';
import { parseToken, type ParseResult } from './parse/token.ts';
import { selectFrom, type Selection } from './select/select.ts';
import type { Choose, ChooseFailure } from './tree.ts';

/** What selecting may be given besides the ruleset and the character. */
export interface SelectOptions extends GameWords {
  links?: Links;
  /** What `computeSheet` gave for the character, so that nothing is computed again. */
  sheet?: Sheet;
}

/** Parses a token. With a ruleset, that game's own subtokens and item fields are words of the language too. */
export function parseChoose(text: string, ruleset?: Ruleset, words: GameWords = {}): ParseResult {
  return parseToken(text, ruleset && fixedCatalog(ruleset, words).subjects);
}

/** Converts a token from PCGen 5.x. A ruleset tells what kind `FEAT=x` picks from. */
export function convertChoose(text: string, ruleset?: Ruleset, words: GameWords = {}): ConvertResult {
  if (!ruleset) return convertToken(text);
  const catalog = fixedCatalog(ruleset, words);
  return convertToken(text, {
    dialect: catalog.subjects,
    kindPickedBy: (feat) => catalog.kindPickedBy(feat),
  });
}

/** A ruleset as a catalog for a character; without one, for a character who has nothing. Throws `EngineFailure`. */
export function catalogFor(
  ruleset: Ruleset,
  character: Character | undefined,
  options: SelectOptions = {},
): OcfCatalog {
  const { specVersion, packs } = ruleset;
  const file = character ?? {
    specVersion,
    id: 'nobody',
    packs: packs.map(({ id, version }) => ({ id, version })),
  };
  const evaluation =
    (options.sheet && evaluationOf(options.sheet)) ??
    new Evaluation(rulesetFor(ruleset, file), file, options);
  return new OcfCatalog(evaluation.ruleset, { evaluation }, options);
}

/** The options that a token, as text or as a tree, offers a character. */
export function selectChoose(
  ruleset: Ruleset,
  character: Character | undefined,
  token: Choose | string,
  options: SelectOptions = {},
): Selection | ChooseFailure {
  return neverThrow(
    () => {
      const catalog = catalogFor(ruleset, character, options);
      const parsed =
        typeof token === 'string'
          ? parseToken(token, catalog.subjects)
          : ({ ok: true, choose: token } as const);
      return parsed.ok ? selectFrom(catalog, parsed.choose) : parsed;
    },
    (errors): ChooseFailure => ({
      ok: false,
      errors: errors.map(({ code }) => ({ message: `This character has no sheet (${code}).` })),
    }),
  );
}
