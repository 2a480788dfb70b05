import { remembered, type Ruleset } from '../../../../engine/index.ts';
import { localize } from '../../../core/base/index.ts';
import { isHomebrew } from '../../../core/homebrew/index.ts';
import { effectPicture } from '../../../core/pictures/index.ts';
import { knownStateOf, sightOf } from '../../../core/secrecy/index.ts';
import { type CharacterState } from '../../../core/state/index.ts';
import { appliableContent, conditionsOf, isWorthApplying } from '../../../core/statuses/index.ts';
import { plain } from '../../../core/ui/search.ts';
import { paletteSearches } from '../open.ts';
import type { Audience } from './audience.ts';
import { homebrewChoices, typedChoices, type Choice } from './homebrew-lines.ts';
import { matching, type Named } from './search.ts';

const MAX_LINES = 80;

/** One line of the list. */
export interface Line extends Choice {
  /** On how many of the recipients it is, in words; absent when on none. */
  present?: string;
}

/** The lines to show, and a remark such as "12 more" or "No match". */
export interface List {
  lines: Line[];
  remark?: string;
}

/** A line before its icon is looked up, which is done only for those that are shown. */
type Candidate = Named & Partial<Choice>;

const named = new WeakMap<Ruleset, Named[]>();

function appliableIn({ ruleset, text }: CharacterState): Named[] {
  return remembered(named, ruleset, () =>
    [...appliableContent(ruleset).values()].map(({ id, type }) => ({
      id,
      name: text.content(id),
      typeName: text.type(type),
    })),
  );
}

/**
 * What can be applied, the likeliest first: what the source has, such as its spells; then conditions and
 * homebrew; then the rest. Content that would change nothing is left out, and so is grant-only content that
 * is no condition and that the source lacks. Whatever is on a recipient is always listed, so that it can be
 * removed.
 */
function byLikelihood(
  audience: Audience,
  state: CharacterState,
  present: ReadonlyMap<string, number>,
): Candidate[] {
  const { ruleset } = state;
  const own = audience.source && knownStateOf(audience.source);
  const held = new Set(
    own?.ok ? own.sheet.activations.filter(({ scope }) => scope !== 'applied').map(({ item }) => item) : [],
  );
  const conditions = conditionsOf(ruleset);
  const rank = ({ id }: Named) => (conditions.has(id) ? 1 : held.has(id) ? 0 : isHomebrew(id) ? 1 : 2);
  const isListed = ({ id }: Named) =>
    present.has(id) ||
    (isWorthApplying(ruleset, id) && (!ruleset.content[id]?.grantOnly || conditions.has(id) || held.has(id)));
  return [...appliableIn(state).filter(isListed), ...homebrewChoices(audience, state)].sort(
    (a, b) => rank(a) - rank(b),
  );
}

/** By item: how many of the recipients have it, counting only those whose conditions this user may see. */
function presence(recipients: readonly Actor[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const actor of recipients.filter((recipient) => sightOf(recipient).conditions)) {
    const state = knownStateOf(actor);
    for (const item of new Set(state.ok ? state.file.applied?.map(({ source }) => source) : [])) {
      counts.set(item, (counts.get(item) ?? 0) + 1);
    }
  }
  return counts;
}

/**
 * Adds the lines for typed text to the matches: changes such as "+2 AC" before them, and a plain marker
 * after. If a match has exactly that name, it comes first and no marker is added.
 */
function withTyped(found: Candidate[], query: string, state: CharacterState): Candidate[] {
  const typed = typedChoices(query, state).filter(({ id }) => !found.some((line) => line.id === id));
  const isNamed = found.some(({ name }) => plain(name) === plain(query).trim());
  const changes = typed.filter(({ idea }) => idea?.changes);
  const markers = typed.filter(({ idea }) => !idea?.changes && !isNamed);
  return isNamed ? [...found, ...changes] : [...changes, ...found, ...markers];
}

async function search(
  candidates: Candidate[],
  query: string,
  state: CharacterState,
  source?: Actor,
): Promise<Candidate[] | string> {
  const asker = source && knownStateOf(source);
  for (const language of query.trim() ? paletteSearches : []) {
    const found = await language(query, asker?.ok ? asker : state);
    if (found !== undefined)
      return typeof found === 'string' ? found : candidates.filter(({ id }) => found.has(id));
  }
  return withTyped(matching(candidates, query), query, state);
}

/** The lines for a query. `picked` is listed even where it would fall past the end. */
export async function listFor(audience: Audience, query: string, picked?: string): Promise<List> {
  const { state, source, recipients } = audience;
  if (!state) return { lines: [] };
  const counts = presence(recipients);
  const found = await search(byLikelihood(audience, state, counts), query, state, source);
  if (typeof found === 'string') return { lines: [], remark: found };
  if (found.length === 0)
    return { lines: [], remark: localize(query.trim() ? 'OCF.Palette.NoMatch' : 'OCF.Palette.Empty') };

  const total = recipients.length;
  const lines = found
    .filter(({ id, idea }, at) => at < MAX_LINES || id === picked || counts.has(id) || idea)
    .map((line) => {
      const count = counts.get(line.id);
      const present = count
        ? localize(count === total ? 'OCF.Palette.OnAll' : 'OCF.Palette.OnSome', { count, total })
        : undefined;
      return { ...line, img: line.img ?? effectPicture(state.definitions, line.id, state.text), present };
    });
  const more = found.length - lines.length;
  return { lines, remark: more > 0 ? localize('OCF.Palette.More', { count: more }) : undefined };
}
