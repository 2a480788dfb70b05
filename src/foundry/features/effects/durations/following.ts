import {
  allCharacters,
  flagIn,
  hasOwnEffects,
  isCharacter,
  onceSoon,
  reporting,
} from '../../../core/base/index.ts';
import { endingOf, setRoundTime, TIMERS_FLAG } from '../../../core/durations/index.ts';
import { announce, readActor } from '../../../core/state/index.ts';
import { writerFor } from '../../../core/writer/index.ts';

const CLOCK_HOOKS = [
  'updateWorldTime',
  'updateCombat',
  'deleteCombat',
  'createCombatant',
  'updateCombatant',
  'deleteCombatant',
] as const;

const changed = new Set<Actor>();
const waits: (() => Promise<unknown>)[] = [];
let hasClockMoved = false;

function hasEndings(actor: Actor): boolean {
  if (flagIn(actor._source, TIMERS_FLAG)) return true;
  const reading = actor.effects.size > 0 ? readActor(actor) : undefined;
  const contributions = reading?.ok ? reading.stored.applied.flatMap((entry) => entry.contributions) : [];
  return contributions.some((one) => one.concentration ?? endingOf(one));
}

async function catchUp(): Promise<void> {
  if (hasClockMoved) announce(hasEndings);
  hasClockMoved = false;
  await Promise.allSettled(waits.map((wait) => wait()));
  const timed = allCharacters((delta) => hasOwnEffects(delta) || flagIn(delta, TIMERS_FLAG)).filter(
    hasEndings,
  );
  const own = [...new Set([...timed, ...changed])].filter((actor) => writerFor([actor])?.id === game.user.id);
  const uuids = [...changed].map(({ uuid }) => uuid);
  changed.clear();
  if (own.length > 0) await (await import('./expiry.ts')).expire(own, uuids);
}

/** One step of a combat fires several hooks, and its turn order is right only after the last. */
const schedule = onceSoon(() => void reporting(catchUp), setTimeout);

/**
 * Makes expiry wait for some work. Turn actions use it, so that an effect which ends with a turn still acts
 * in that turn.
 */
export function beforeExpiry(wait: () => Promise<unknown>): void {
  waits.push(wait);
}

function onClock(): void {
  hasClockMoved = true;
  schedule();
}

function onChange(actor: unknown): void {
  if (!isCharacter(actor) || actor.pack || writerFor([actor])?.id !== game.user.id) return;
  changed.add(actor);
  schedule();
}

/**
 * From now on, ends effects as time passes or their casters stop concentrating. It also ends those that ran
 * out while nobody was connected.
 */
export function followClock(): void {
  setRoundTime();
  for (const hook of CLOCK_HOOKS) Hooks.on(hook, onClock);
  for (const hook of ['deleteActor', 'deleteToken', 'deleteScene'] as const) Hooks.on(hook, schedule);
  for (const action of ['create', 'update', 'delete'] as const) Hooks.on(`${action}ActiveEffect`, schedule);
  // A new condition, such as being stunned, may break its holder's concentration.
  Hooks.on('createActiveEffect', (effect) => onChange(effect.parent));
  Hooks.on('updateActor', onChange);
  Hooks.on('updateItem', (item) => onChange(item.parent));
  Hooks.on('userConnected', (_user, connected) => {
    if (!connected) onClock();
  });
  onClock();
}
