import { getOwn, type Homebrew } from '../../../../engine/index.ts';
import { localize } from '../../../core/base/index.ts';
import {
  definitionOf,
  isBorrowed,
  isHomebrew,
  keptFor,
  loadDefinition,
  type Known,
} from '../../../core/homebrew/index.ts';
import { effectPicture } from '../../../core/pictures/index.ts';
import { knownStateOf, sightOf } from '../../../core/secrecy/index.ts';
import type { CharacterState } from '../../../core/state/index.ts';
import { isWorthApplying } from '../../../core/statuses/index.ts';
import { defineIdea, ideasTyped, MAX_NAME, targetsIn, type Idea } from '../improvised/making.ts';
import { describeModifier } from '../improvised/words.ts';
import type { Audience } from './audience.ts';
import type { Named } from './search.ts';

/** A line of the list, with all that is needed to apply it. */
export interface Choice extends Named {
  img: string;
  /** For homebrew. */
  definition?: Homebrew;
  known?: Known;
  /** Whether it is in the table's library. */
  isKept?: boolean;
  /** Set for a line that was made from typed text: the effect that applying it would create. */
  idea?: Idea;
}

function choiceOf(known: Known, definition: Homebrew | undefined, isKept = false): Choice {
  const { item, text } = known;
  return {
    id: item.id,
    name: text.content(item.id),
    typeName: text.type(item.type),
    img: effectPicture(known.definitions, item.id, text),
    definition,
    known,
    isKept,
  };
}

/** A character's homebrew: what is applied to it and, if the user owns it, what it could apply to others. */
function heldBy(actor: Actor): Choice[] {
  const state = knownStateOf(actor);
  if (!state.ok || !state.file.homebrew) return [];
  const { file, definitions, text } = state;
  const applied = sightOf(actor).conditions ? (file.applied ?? []).map(({ source }) => source) : [];
  const copies = [...(file.features ?? []), ...(file.inventory ?? [])].map(({ item }) => item);
  const isOwn = (id: string) =>
    actor.isOwner && (copies.includes(id) || !isBorrowed(file, id)) && isWorthApplying(definitions, id);
  return Object.keys(definitions.content)
    .filter((id) => isHomebrew(id) && (applied.includes(id) || isOwn(id)))
    .flatMap((id) => getOwn(definitions.content, id) ?? [])
    .map((item) => choiceOf({ item, definitions, text }, definitionOf(file.homebrew, item.id)));
}

/** The homebrew to list, each item once: the source's, the library's, then the recipients'. */
export function homebrewChoices({ source, recipients }: Audience, state: CharacterState): Choice[] {
  const kept = keptFor(state.ruleset).flatMap(({ item, definition }) => {
    const known = loadDefinition(state, definition, item);
    return typeof known !== 'string' && isWorthApplying(known.definitions, item)
      ? choiceOf(known, definition, true)
      : [];
  });
  const all = [...(source ? heldBy(source) : []), ...kept, ...recipients.flatMap(heldBy)];
  return [...Map.groupBy(all, ({ id }) => id).values()].flatMap(([first, ...others]) =>
    first ? { ...first, isKept: [first, ...others].some(({ isKept }) => isKept) } : [],
  );
}

/** The lines for typed text: one for each change that it may mean, then one for a plain marker of that name. */
export function typedChoices(query: string, state: CharacterState): Choice[] {
  if (query.trim() === '' || query.trim().length > MAX_NAME) return [];
  return ideasTyped(query, state).map((idea) => {
    const { item, definition } = defineIdea(idea, state);
    const [change] = idea.changes ?? [];
    const typeName = change
      ? describeModifier({ op: 'add', ...change }, targetsIn(state))
      : localize('OCF.Improvised.NewMarker');
    const img = effectPicture(state.definitions, item, state.text, change && typeName);
    return { id: item, name: idea.name, typeName, img, definition, idea };
  });
}
