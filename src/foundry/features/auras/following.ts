import { localize, notify, reporting } from '../../core/base/index.ts';
import { askIfOpen } from '../../core/conventions/index.ts';
import { readActor } from '../../core/state/index.ts';
import { isOldestTab, writerFor } from '../../core/writer/index.ts';
import { askAbout, verdictOn } from './consent.ts';
import { drawAuras, watchCanvas } from './drawing.ts';
import { requestAuras } from './request.ts';
import { planOf, surveyAuras, type Aura } from './survey.ts';

/** Auras can switch each other on and off. This many writes in a row, with no token moved, is taken for such a loop. */
const MOST_ROUNDS = 12;

/**
 * The auras that could not be applied to a character, by its stored data at the time. So they are tried again
 * once that changes.
 */
const missed = new WeakMap<object, Set<string>>();
const told = new Set<string>();

let isWriting = false;
let rounds = 0;

function tellOnce(text: string): void {
  if (game.user.isGM && !told.has(text)) notify('warn', text);
  told.add(text);
}

function isWanted(aura: Aura, target: Actor): boolean {
  const verdict = verdictOn(aura, target);
  if (verdict === 'ask' && game.user.isGM) void reporting(() => askAbout(aura));
  return verdict === 'allow' && !missed.get(readActor(target))?.has(aura.casting);
}

/** The characters whose auras are not as they should be, and that this client is the writer of. */
function outOfDate(moved?: readonly TokenDocument[]): Actor.Stored[] {
  const { activeGM } = game.users;
  if (activeGM && !activeGM.isSelf) return [];
  const inside = surveyAuras(moved);
  const rulesets = new Set([...inside.values()].flat().map(({ state }) => state.ruleset));
  for (const ruleset of rulesets) askIfOpen(ruleset, 'auraSizes');
  return [...inside].flatMap(([actor, auras]) => {
    const plan = planOf(
      actor,
      auras.filter((aura) => isWanted(aura, actor)),
    );
    return plan && writerFor([actor])?.isSelf ? actor : [];
  });
}

async function write(actors: readonly Actor.Stored[]): Promise<void> {
  const send = (some: readonly Actor.Stored[]) => requestAuras({ targets: some.map(({ uuid }) => uuid) });
  // One actor that has just gone, or that Foundry refuses to write, must not hold up the others.
  const misses = await send(actors).catch(async () => {
    const each = outOfDate().map((actor) => send([actor]));
    return (await Promise.all(each)).flat();
  });
  for (const actor of actors) {
    const own = misses.filter(({ target }) => target === actor.uuid);
    if (own.length > 0) missed.set(readActor(actor), new Set(own.map(({ casting }) => casting)));
  }
  for (const { reason } of misses) tellOnce(reason);
}

/** Writes until nothing is left to do, which also takes care of what changes meanwhile. */
async function reconcile(moved?: readonly TokenDocument[]): Promise<void> {
  for (let actors = outOfDate(moved); actors.length > 0; actors = outOfDate()) {
    if (rounds >= MOST_ROUNDS) return tellOnce(localize('OCF.Auras.Loop'));
    if (!(await isOldestTab())) return;
    rounds++;
    await write(actors);
  }
  rounds = 0;
}

/** Call this once, before `followAuras`. */
export function startFollowing(): void {
  watchCanvas();
  Hooks.on('updateToken', (_token, changed) => {
    if ('x' in changed || 'y' in changed) rounds = 0;
  });
}

/**
 * Redraws the map's auras, and updates the characters that this client is the writer of. Give `moved` only if
 * nothing but those tokens' moves has happened.
 */
export async function followAuras(moved?: readonly TokenDocument[]): Promise<void> {
  drawAuras(moved);
  if (isWriting) return;
  isWriting = true;
  await reporting(() => reconcile(moved));
  isWriting = false;
}
