// What a card keeps from players: hidden tokens, and the hidden entries of those who take part.
import { getOwn, sameJson, type LogEntry, type RollEntry, type RollItem } from '../../../engine/index.ts';
import { actorAt } from '../../core/base/index.ts';
import { secretsOf, isUnknownTo, knownStateOf, mentions, sightOf } from '../../core/secrecy/index.ts';
import { stateOf } from '../../core/state/index.ts';
import type { RunRecord } from './record.ts';

/** Who gets a message, and the rolls that it carries. */
interface Delivery {
  whisper: string[];
  blind: boolean;
  rolls: string[];
}

/** Notes each participant's hidden entries, so that the card does not tell of one after it has ended. */
export function withSecretsNoted(record: RunRecord): RunRecord {
  const cast = record.cast.map((member) => {
    const actor = actorAt(member.uuid);
    const hidden = [...new Set([...(member.hidden ?? []), ...(actor ? secretsOf(actor) : [])])];
    return hidden.length > 0 ? { ...member, hidden } : member;
  });
  return { ...record, cast };
}

/**
 * The card of a hidden token, or of a hidden entry's action, goes only to those who know of it. It carries no rolls,
 * as Foundry tells everyone that a whispered roll was made. The GM can reveal it like any whisper.
 */
export function deliveryFor(source: Actor, { run }: RunRecord, wanted: Delivery): Delivery {
  const isOfHiddenEntry = mentions(run.action, secretsOf(source));
  const knowing = game.users.filter((user) => user.isGM || (!isOfHiddenEntry && !isUnknownTo(source, user)));
  if (knowing.length === game.users.size) return wanted;
  const ids = knowing.map(({ id }) => id);
  const named = wanted.whisper.filter((id) => ids.includes(id));
  return { ...wanted, whisper: named.length > 0 ? named : ids, rolls: [] };
}

/** Whether this user may know that someone takes part in a run. */
export function isKnownPart(uuid: string | undefined): boolean {
  const actor = actorAt(uuid);
  return !actor || !isUnknownTo(actor);
}

/** Whether this user may see what is applied to someone. Of an actor that is gone, only the GM still does. */
export function knowsConditionsOf(uuid: string): boolean {
  const actor = actorAt(uuid);
  return actor ? sightOf(actor).conditions : game.user.isGM;
}

/**
 * The IDs of a participant's entries that this user must not learn of, for `mentions`: those that are hidden
 * now, and those that were hidden when the card was made and have ended since.
 */
export function secretEntries({ cast }: Pick<RunRecord, 'cast'>, uuid: string | undefined): Set<string> {
  if (game.user.isGM) return new Set();
  const actor = actorAt(uuid);
  const state = actor && stateOf(actor);
  const standing = new Set(state?.ok ? state.file.applied?.flatMap(({ id, source }) => [id, source]) : []);
  const ended = cast.find((member) => member.uuid === uuid)?.hidden?.filter((id) => !standing.has(id));
  return new Set([...(ended ?? []), ...(actor ? secretsOf(actor) : [])]);
}

/** Whether a change that a card applied to an actor has been hidden from this user since. */
export function wasHidden(actor: Actor | undefined, card: string, item: string): boolean {
  const holds = (state?: ReturnType<typeof stateOf>) =>
    state?.ok === true &&
    state.stored.applied.some(
      ({ system, contributions }) =>
        system.source === item && contributions.some(({ casting }) => casting === card),
    );
  return actor !== undefined && holds(stateOf(actor)) && !holds(knownStateOf(actor));
}

/** The true values of a character that differ from those that this user is shown, such as a cursed armour class. */
export function secretValues(uuid: string): unknown[] {
  const actor = actorAt(uuid);
  const real = actor && stateOf(actor);
  const known = actor && knownStateOf(actor);
  if (!real?.ok || !known?.ok || real === known) return [];
  return Object.entries(real.sheet.values)
    .filter(([field, { value }]) => !sameJson(value, getOwn(known.sheet.values, field)?.value))
    .map(([, { value }]) => value);
}

function openRoll(roll: RollEntry, entries: ReadonlySet<string>, values: readonly unknown[]): RollEntry {
  const isOpen = (part: object) => !mentions(part, entries);
  const openItems = (items: RollItem[]) => items.filter(isOpen);
  const tellsValue = roll.summary.bands?.some(({ tests }) =>
    tests?.some(({ value }) => values.includes(value)),
  );
  return {
    ...roll,
    items: openItems(roll.items),
    rolls: roll.rolls?.map((whole) => ({ ...whole, items: openItems(whole.items) })),
    bounds: roll.bounds?.filter(isOpen),
    bandBounds: roll.bandBounds?.filter(isOpen),
    tallies: roll.tallies?.filter(({ sources }) => sources.every(isOpen)),
    summary: tellsValue ? { ...roll.summary, bands: [] } : roll.summary,
  };
}

/** A log without the parts of its rolls that come from some entries, or that give away some values. Totals stay. */
export function openLog(
  log: readonly LogEntry[],
  entries: ReadonlySet<string>,
  values: readonly unknown[] = [],
): LogEntry[] {
  return log.map((entry) => ('items' in entry ? openRoll(entry, entries, values) : entry));
}
