import {
  applyChanges,
  computeSheet,
  getOwn,
  mapValues,
  sameJson,
  startRuled,
  type ActionResult,
  type Answer,
  type Character,
  type FinishedAction,
  type HandoffNeed,
  type PausedAction,
  type RoutedChange,
  type RuledBands,
} from '../../../engine/index.ts';
import { actorAt, Refusal } from '../../core/base/index.ts';
import { engineId, requireState, stateOf, type CharacterState } from '../../core/state/index.ts';
import { viewOf } from '../../core/state/others.ts';
import { existing, holdersOf } from '../../core/writer/index.ts';
import type { Ask, Run, RunRecord, Share } from './record.ts';
import { rolesOf, roleForTargets } from './roles.ts';

/** Every decision pauses, so that a run's answers are all that is needed to repeat it. */
const ALWAYS_PAUSE = { dice: 'pause', choices: 'pause', allocations: 'pause' } as const;

const byRole = <From, To>(roles: Record<string, From[]>, convert: (one: From) => To) =>
  mapValues(roles, (members) => members.map(convert));

/** Replaces parts of the present world when a run is played again, as for an overruled card. */
export interface Staging {
  /** Files that stand in for those of some actors, by UUID. */
  files?: ReadonlyMap<string, Character>;
  bands?: RuledBands;
  /** The UUIDs of those who may hold what the actor has applied. By default, all who do now. */
  holders?: readonly string[];
}

function viewIn({ files }: Staging, uuid: string) {
  const state = requireState(existing(uuid));
  const file = files?.get(uuid);
  if (!file) return state.view;
  const { competing, links, appliers } = state.inputsWith(file);
  return viewOf(file.id, computeSheet(state.ruleset, file, competing, links, appliers));
}

/** Runs an action on the characters as they are now, as far as some answers take it. */
export function playRun(actor: Actor, run: Run, answers: Answer[], staging: Staging = {}): ActionResult {
  const state = requireState(actor);
  const file = staging.files?.get(actor.uuid);
  const { targets: _targets, ...wanted } = run;
  const participants = byRole(run.participants, (uuid) => viewIn(staging, uuid));
  const inputs = file ? state.inputsWith(file) : state.inputs;
  const input = { ...wanted, ...inputs, participants, answers, policy: ALWAYS_PAUSE };
  return startRuled(state.ruleset, file ?? state.file, input, staging.bands);
}

/** The UUIDs of those whom a run is aimed at, or who help. */
export const othersIn = ({ participants, targets = [] }: Pick<Run, 'participants' | 'targets'>) => [
  ...Object.values(participants).flat(),
  ...targets,
];

/** A run without its deleted participants. If none is deleted, it returns the same object. */
export function withoutGone(run: Run): Run {
  if (othersIn(run).every((uuid) => actorAt(uuid))) return run;
  const left = (uuids: string[]) => uuids.filter((uuid) => actorAt(uuid));
  return {
    ...run,
    participants: mapValues(run.participants, left),
    targets: run.targets && left(run.targets),
  };
}

/** Everyone whom a run can name, the actor first. */
export function castOf(actor: Actor, run: Run): Actor[] {
  return [...new Set([actor, ...othersIn(run).map(existing), ...requireState(actor).linked.values()])];
}

/** The copy or content that a run's action belongs to. */
export function subjectOf(
  { file, sheet }: CharacterState,
  { action: { entry, source } }: Pick<Run, 'action'>,
): RunRecord['subject'] {
  if (source !== undefined) return { item: source };
  if (entry === undefined) return undefined;
  const item = sheet.activations.find((active) => active.entry === entry)?.item;
  const copy = [...(file.features ?? []), ...(file.inventory ?? [])].find(({ id }) => id === entry);
  return item === undefined
    ? undefined
    : { item, templates: copy?.templates, name: getOwn(sheet.copyNames, entry) };
}

/** A step's path without the participant's index at its end: `saves` of `saves[2]`. */
export const withoutTurn = (step: string) => step.replace(/\[\d+\]$/, '');

/**
 * All the handoffs of one step, such as every target's save, so that they can be asked at once. The engine
 * pauses for one at a time, so each is given an empty outcome to reach the next. That is safe, as a step
 * cannot read its own results.
 */
function handoffsFrom(first: HandoffNeed, next: (skipped: number) => ActionResult): HandoffNeed[] {
  const found = [first];
  for (;;) {
    const result = next(found.length);
    const needs = 'needs' in result ? result.needs : undefined;
    if (needs?.kind !== 'handoff' || withoutTurn(needs.step) !== withoutTurn(first.step)) return found;
    found.push(needs);
  }
}

/** What a run asks of others, by their UUIDs: the changes that it proposes, or the runs that it waits for. */
export function demandsOf(
  actor: Actor,
  run: Run,
  result: ActionResult,
  staging: Staging = {},
): Pick<RunRecord, 'shares' | 'waiting' | 'alsoWaiting'> {
  const uuids = Object.fromEntries(castOf(actor, run).map((member) => [engineId(member), member.uuid]));
  if (!('status' in result)) return { shares: [] };
  if (result.status === 'finished')
    return { shares: sharesOf(result.proposedChanges, { actor, run, uuids, staging }) };
  if (result.needs.kind !== 'handoff') return { shares: [] };
  const answers = result.state.answers.flatMap(({ by, answer }) => (by === 'app' ? answer : []));
  const skipping = (count: number) =>
    playRun(actor, run, [...answers, ...Array.from({ length: count }, () => ({ outcome: {} }))], staging);
  return {
    shares: [],
    ...waitingFor(handoffsFrom(result.needs, skipping).map((need) => askOf(need, uuids))),
  };
}

/** Splits some asks into a record's `waiting` (the first) and `alsoWaiting` (the rest). */
export const waitingFor = ([waiting, ...others]: Ask[]) => ({
  waiting,
  alsoWaiting: others.length > 0 ? others : undefined,
});

interface Route {
  actor: Actor;
  run: Run;
  /** UUIDs by the engine's IDs. */
  uuids: Record<string, string>;
  staging: Staging;
}

/** The UUIDs of the characters that a run's `to: applied` changes would really alter. */
function holdersReached(proposed: RoutedChange[], { actor, staging }: Route): string[] {
  const changes = proposed.flatMap(({ to, change }) => (to === 'applied' ? change : []));
  if (changes.length === 0) return [];
  const holders = staging.holders?.flatMap((uuid) => actorAt(uuid) ?? []) ?? holdersOf(actor);
  return holders.flatMap((holder) => {
    const state = stateOf(holder);
    if (!state.ok) return [];
    const file = staging.files?.get(holder.uuid) ?? state.file;
    const result = applyChanges(state.ruleset, file, changes, state.inputsWith(file));
    return result.ok && sameJson(result.character.applied, file.applied) ? [] : holder.uuid;
  });
}

/**
 * Groups a run's changes into one share for each character, in their order, so that all the parts of a hit
 * are applied together.
 */
function sharesOf(proposed: RoutedChange[], route: Route): Share[] {
  const { actor, run, uuids } = route;
  const shares: Share[] = [];
  const holders = holdersReached(proposed, route);
  const aimed = run.targets?.length
    ? roleForTargets(rolesOf(requireState(actor).definitions, run.action.id))
    : undefined;
  function recipients({ to, character }: RoutedChange): (string | undefined)[] {
    if (to === 'applied') return holders;
    if (to === 'self') return [actor.uuid];
    return (
      (character === undefined && to === aimed && run.targets) || [
        character === undefined ? undefined : getOwn(uuids, character),
      ]
    );
  }
  for (const routed of proposed) {
    const { to, change } = routed;
    for (const uuid of recipients(routed)) {
      const role = uuid ? undefined : typeof to === 'string' ? to : to.link;
      const share = shares.find((other) => other.actor === uuid && other.role === role);
      if (share) share.changes.push(change);
      else shares.push({ actor: uuid, role, changes: [change] });
    }
  }
  return shares;
}

function askOf({ participant, run, step }: HandoffNeed, uuids: Record<string, string>): Ask {
  const uuidOf = (id: string) => getOwn(uuids, id) ?? id;
  return {
    actor: uuidOf(participant.id),
    step,
    run: {
      action: { id: run.action },
      params: run.params,
      participants: byRole(run.participants ?? {}, uuidOf),
    },
  };
}

/** A run as far as it has got. Throws a `Refusal` that words the engine's errors. */
export function accepted(
  { text, file }: CharacterState,
  run: Run,
  result: ActionResult,
): FinishedAction | PausedAction {
  if ('status' in result) return result;
  const reason = result.errors.map((error) => text.error(error, { character: file })).join(' ');
  throw new Refusal('OCF.Writer.Rejected', { name: text.action(run.action.id), reason });
}
