import { remembered, type AppliedEntry } from '../../../engine/index.ts';
import { logFailure, Refusal } from '../base/index.ts';
import type { Contribution } from '../mapping/index.ts';
import { announce, readActor, stateOf, type ActorState, type CharacterState } from '../state/index.ts';
import type { entryLeft } from '../writer/withdrawal.ts';
import { sightOf } from './sight.ts';
import { isHidden, unhidden, type Unmerge } from './unhidden.ts';

let forPlayers = new WeakMap<CharacterState, CharacterState>();
let exactly: typeof entryLeft | undefined;

/**
 * Loads the code that takes a hidden contribution out of a merged entry. Few pages need it, so it is not in the
 * start-up script.
 */
async function loadUnmerging(): Promise<void> {
  const withdrawal = await import('../writer/withdrawal.ts');
  if (exactly) return;
  exactly = withdrawal.entryLeft;
  forPlayers = new WeakMap();
  announce(() => true);
}

/**
 * Stands in until that code has loaded: a merged entry gets the state of its latest contribution that is not hidden.
 */
function roughly({ id, source, active, aura }: AppliedEntry, kept: readonly Contribution[]): AppliedEntry {
  loadUnmerging().catch((error: unknown) => logFailure('The merging of effects did not load', error));
  const { state, appliedBy } = kept.at(-1) ?? {};
  return {
    id,
    source,
    ...(active === false && { active }),
    ...(aura && { aura }),
    ...(state && { state }),
    ...(appliedBy && { appliedBy }),
  };
}

function withoutHidden(state: CharacterState): CharacterState {
  if (!state.stored.applied.some(({ contributions }) => contributions.some(isHidden))) return state;
  const { ruleset, definitions, file } = state;
  const unmerge: Unmerge = (entry, all, kept) =>
    exactly?.({ ruleset, definitions, file, options: state.inputs }, entry, all, kept) ??
    roughly(entry, kept);
  return state.asIf(unhidden(state, unmerge));
}

/**
 * An actor's state as a user may know it: for a player, as it would be without its hidden contributions. Show this,
 * where `sightOf` allows, and never write or roll from it. It is `stateOf` itself where nothing is hidden.
 */
export function knownStateOf(actor: Actor, user: User = game.user): ActorState {
  const state = stateOf(actor);
  return state.ok && !user.isGM ? remembered(forPlayers, state, withoutHidden) : state;
}

/** The same for an actor that can be played. Throws the reason for one that is read-only. */
export function requireKnownState(actor: Actor, user: User = game.user): CharacterState {
  const state = knownStateOf(actor, user);
  if (!state.ok) throw new Refusal('OCF.State.ReadOnly', { reason: state.reason });
  return state;
}

/** Whether a user may know of a contribution, given that they may see its holder's conditions. */
export const mayKnowOf = (contribution: Contribution, user: User = game.user) =>
  user.isGM || !isHidden(contribution);

/** The instance IDs of an actor's entries that are wholly hidden from players. */
export function hiddenEntriesOf(actor: Actor): Set<string> {
  const reading = readActor(actor);
  const entries = reading.ok ? reading.stored.applied : [];
  return new Set(entries.filter(({ contributions }) => contributions.every(isHidden)).map(({ id }) => id));
}

const appliedItems = ({ sheet }: CharacterState) =>
  sheet.activations.flatMap(({ scope, item }) => (scope === 'applied' ? item : []));

/** For `mentions`: an actor's hidden entries, and the content that is applied to it only through those. */
export function secretsOf(actor: Actor): Set<string> {
  const entries = hiddenEntriesOf(actor);
  const state = entries.size > 0 ? stateOf(actor) : undefined;
  if (!state?.ok) return entries;
  const open = appliedItems(remembered(forPlayers, state, withoutHidden));
  return new Set([...entries, ...appliedItems(state).filter((item) => !open.includes(item))]);
}

/** Whether every player may be told what is applied to an actor, hidden contributions aside. */
export const showsConditionsToAll = (actor: Actor) =>
  game.users.players.every((player) => sightOf(actor, undefined, player).conditions);
