import {
  catalogFor,
  describeChooseProblem,
  parseToken,
  PREFIX,
  selectFrom,
  type Choose,
  type OcfCatalog,
  type Selection,
} from '../../../choose/index.ts';
import { remembered } from '../../../engine/index.ts';
import type { Text } from '../../../text/index.ts';
import { findPack, type Game } from '../../core/registry/index.ts';
import type { CharacterState } from '../../core/state/index.ts';

/** Whom a query is for: a character, or nobody in a game. */
export type Asker = CharacterState | Game;

const namers = new WeakMap<Text, (id: string) => string>();
const catalogs = new WeakMap<Asker, OcfCatalog>();

/** A game's catalog with its vocabularies, where things go by their translated names too. */
export function catalogOf(asker: Asker): OcfCatalog {
  return remembered(catalogs, asker, () => {
    const { ruleset, text } = asker;
    const vocabularies = Object.fromEntries(ruleset.packs.map((pin) => [pin.id, findPack(pin)?.vocabulary]));
    const nameOf = remembered(namers, text, () => (id: string) => text.setMember(id));
    const own = 'file' in asker ? asker : undefined;
    return catalogFor(ruleset, own?.file, { vocabularies, nameOf, evaluation: own?.evaluation });
  });
}

/** What a query selects, or a sentence on what is wrong with it. `CHOOSE:` may be left out. */
export function runQuery(asker: Asker, query: string): (Selection & { choose: Choose }) | string {
  const catalog = catalogOf(asker);
  const token = query.trim().replace(/^(choose:)?/i, PREFIX);
  const parsed = parseToken(token, catalog.subjects);
  const selection = parsed.ok ? selectFrom(catalog, parsed.choose) : parsed;
  if (parsed.ok && selection.ok) return { ...selection, choose: parsed.choose };
  // Report columns as in the typed text, without the prefix that was added.
  const shift = token.length - query.trim().length;
  const errors = selection.ok ? [] : selection.errors;
  return errors
    .map(({ column, ...error }) => describeChooseProblem({ ...error, column: column && column - shift }))
    .join(' ');
}
