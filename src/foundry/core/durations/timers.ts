// What an actor keeps about endings outside its applied entries.
import * as v from 'valibot';
import { getOwn } from '../../../engine/index.ts';
import { actorAt, flagIn } from '../base/index.ts';
import { contributionShape, FORMAT } from '../mapping/index.ts';
import { readActor } from '../state/index.ts';
import type { Draft } from '../writer/index.ts';
import type { Caster } from './concentration.ts';

/** The actor flag that holds its timers. */
export const TIMERS_FLAG = 'timers';

const switchShape = v.object({
  /**
   * A switch is either a `field`, or the state `key` of the copy `entry`. With a `field`, `entry` is the copy beside
   * which the time left is shown.
   */
  field: v.optional(v.string()),
  entry: v.optional(v.string()),
  key: v.optional(v.string()),
  /** For a field that means concentration: the casting that set it. */
  casting: v.optional(v.string()),
  ending: v.optional(v.unknown()),
});

const lapseShape = v.object({ item: v.string(), contribution: contributionShape });

const timersShape = v.object({ switches: v.array(switchShape), lapses: v.array(lapseShape) });

/** A true value that is set to false when its time is up, as a rage is. */
export type Switch = v.InferOutput<typeof switchShape>;
/** A contribution that ended with a concentration. It comes back if the end of that is undone. */
export type Lapse = v.InferOutput<typeof lapseShape>;
export type Timers = v.InferOutput<typeof timersShape>;

const storedShape = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ format: v.literal(FORMAT), actor: v.string(), ...timersShape.entries }),
);

/** An actor's own timers. An unlinked token inherits its base actor's flag, which does not count. */
export function timersOf(actor: Actor): Timers {
  const text = flagIn(actor._source, TIMERS_FLAG);
  const parsed = text ? v.safeParse(storedShape, text) : undefined;
  const own = parsed?.success && parsed.output.actor === actor.uuid ? parsed.output : undefined;
  return { switches: own?.switches ?? [], lapses: own?.lapses ?? [] };
}

const drafted = new WeakMap<Draft, Map<Actor, Timers>>();

/** An actor's timers, with what has been drafted so far. */
export const timersIn = (draft: Draft, actor: Actor): Timers =>
  drafted.get(draft)?.get(actor) ?? timersOf(actor);

/** Changes an actor's timers in a draft. Nothing is written for one that has none before or after. */
export function draftTimers(draft: Draft, actor: Actor, revise: (timers: Timers) => Partial<Timers>): void {
  const pages = drafted.get(draft) ?? new Map<Actor, Timers>();
  const before = timersIn(draft, actor);
  const after = { ...before, ...revise(before) };
  drafted.set(draft, pages.set(actor, after));
  const isEmpty = ({ switches, lapses }: Timers) => switches.length + lapses.length === 0;
  if (isEmpty(before) && isEmpty(after)) return;
  draft.flag(
    actor,
    TIMERS_FLAG,
    isEmpty(after) ? '' : JSON.stringify({ format: FORMAT, actor: actor.uuid, ...after }),
  );
}

/** The caster with a UUID. It is `unknown` while it exists and cannot be read, and nothing once it is deleted. */
export function casterAt(uuid: string | undefined): Caster | 'unknown' | undefined {
  const actor = actorAt(uuid);
  if (!actor) return uuid === undefined || uuid.startsWith('Compendium.') ? 'unknown' : undefined;
  const reading = readActor(actor);
  if (!reading.ok) return 'unknown';
  // A defeated foe concentrates on nothing. The pack may end that only through an offer, which nobody would click.
  if (actor.statuses.has(CONFIG.specialStatusEffects.DEFEATED)) return { entries: [], fields: new Map() };
  const { file, stored } = reading;
  const off = new Set(file.applied?.filter(({ active }) => active === false).map(({ id }) => id));
  const fields = timersOf(actor).switches.flatMap(({ field, casting }) =>
    field && casting && getOwn(file.values, field) === true ? [[field, casting] as const] : [],
  );
  return {
    entries: stored.applied
      .filter(({ id }) => !off.has(id))
      .map(({ system, contributions }) => ({ item: system.source, contributions })),
    fields: new Map(fields),
  };
}
