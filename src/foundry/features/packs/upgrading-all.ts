// Brings many characters to their campaign's packs in one step, and back.
import type { Pin } from '../../../engine/index.ts';
import { actorAt, allCharacters, localize, messageOf, notify, Refusal } from '../../core/base/index.ts';
import { campaignOf, gameIdOf, nameOfPack, setCampaign } from '../../core/registry/index.ts';
import { requireState, stateOf } from '../../core/state/index.ts';
import { ticked } from '../../core/ui/controls.ts';
import { confirm, prompt } from '../../core/ui/prompt.ts';
import { gameToUpgradeTo, hasDiverged, repin, tokensOf, upgraded } from './repinning.ts';
import { lastUpgrade } from './store.ts';
import { backupOf, isBehind, pinsAhead, samePins } from './upgrades.ts';
import { differenceOf, reportOf } from './upgrading.ts';

const MOST_NAMES = 10;

/** A game, and the add-ons that are to be on for it. */
export interface CampaignChange {
  game: string;
  addOns: string[];
}

/** What is to happen to one character. Without a `report` it stays as it is, and `notes` say why. */
interface Plan {
  actor: Actor.Stored;
  from: Pin[];
  to: Pin[];
  report?: ReturnType<typeof reportOf>;
  notes: string[];
}

const pinsOf = (actor: Actor) => requireState(actor).file.packs;

/** The playable characters, with those unlinked tokens that have pins of their own. */
const characters = () => allCharacters((delta) => delta.system?.packs).filter((actor) => stateOf(actor).ok);

/** The characters that lack a newer version or an add-on. */
export const charactersBehind = () => characters().filter(isBehind);

/** The world's characters that play a game. */
export const playersOf = (game: string) =>
  characters().filter((actor) => !actor.isToken && gameIdOf(pinsOf(actor)) === game);

function planTo(actor: Actor.Stored, to: Pin[]): Plan {
  const plan = { actor, from: pinsOf(actor), to, notes: [] };
  if (samePins(plan.from, to)) return plan;
  try {
    const game = gameToUpgradeTo(actor, to);
    for (const token of tokensOf(actor)) if (hasDiverged(token, actor)) upgraded(token, game);
    return { ...plan, report: reportOf(actor, game) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { ...plan, notes: [error.message] };
  }
}

/** Plans one character's upgrade. An add-on that is being turned off is dropped, unless the character uses it. */
function planFor(actor: Actor.Stored, change?: CampaignChange): Plan {
  const own = pinsOf(actor);
  const off = campaignOf(change?.game).filter((id) => !change?.addOns.includes(id));
  const lean = planTo(
    actor,
    pinsAhead(
      own.filter(({ id }) => !off.includes(id)),
      change?.addOns,
    ),
  );
  const plan = lean.report || off.length === 0 ? lean : planTo(actor, pinsAhead(own, change?.addOns));
  const noteOn = (key: string, ids: string[]) =>
    ids.length > 0 ? localize(key, { packs: ids.map((id) => nameOfPack({ id })).join(', ') }) : [];
  const has = (id: string) => plan.to.some((pin) => pin.id === id);
  const lacking = change?.addOns.filter((id) => !has(id)) ?? [];
  const notes = [noteOn('OCF.Upgrade.Keeps', off.filter(has)), noteOn('OCF.Campaign.Unfit', lacking)];
  return { ...plan, notes: [...plan.notes, ...notes.flat()] };
}

/** Runs some work for each of several characters. One that fails is reported, and does not stop the others. */
async function forEach<One>(all: readonly One[], work: (one: One) => Promise<unknown>): Promise<One[]> {
  const done: One[] = [];
  for (const one of all) {
    try {
      await work(one);
      done.push(one);
    } catch (error) {
      notify('warn', messageOf(error));
    }
  }
  return done;
}

async function carryOut(plans: readonly Plan[], change?: CampaignChange): Promise<void> {
  const before = change && { game: change.game, addOns: campaignOf(change.game) };
  if (change) await setCampaign(change.game, change.addOns);
  const done = await forEach(plans, ({ actor, from, to }) => repin(actor, from, to));
  await lastUpgrade.set({ before, actors: done.map(({ actor, to }) => [actor.uuid, to]) });
  if (done.length > 0) notify('info', localize('OCF.Upgrade.Done', { count: done.length }));
}

/** Reports what would happen to each character, and does it for those that the GM leaves ticked. */
async function offer(plans: Plan[], title: string, label: string, change?: CampaignChange): Promise<void> {
  const shown = plans.filter(({ report, notes }) => report ?? notes.length > 0);
  if (shown.length === 0) return carryOut([], change);
  const differences = new Set(
    shown.flatMap(({ from, to, report }) => (report ? differenceOf(from, to) : [])),
  );
  const [shared] = differences.size === 1 ? differences : [];
  const rows = shown.map(({ actor, from, to, report, notes }) => ({
    uuid: actor.uuid,
    name: actor.name,
    difference: shared ? undefined : differenceOf(from, to),
    report,
    notes,
  }));
  await prompt({
    title,
    template: 'packs/report-all',
    context: { shared, rows },
    confirm: label,
    width: 520,
    read(form) {
      const wanted = ticked(form, 'actors');
      return carryOut(
        shown.filter(({ actor }) => wanted.includes(actor.uuid)),
        change,
      );
    },
  });
}

/** Changes a campaign and brings its characters along. Where it has any, the GM sees the report first. */
export const changeCampaign = (change: CampaignChange, title: string, label: string) =>
  offer(
    playersOf(change.game).map((actor) => planFor(actor, change)),
    title,
    label,
    change,
  );

/** Offers to upgrade every character of the world that is behind. */
export async function upgradeAll(): Promise<void> {
  const behind = charactersBehind();
  // Leave out the unlinked tokens whose actor is in the list: upgrading that actor upgrades them too.
  const own = behind.filter(
    ({ token }) => !behind.some((actor) => !actor.isToken && actor.id === token?.actorId),
  );
  if (own.length === 0) throw new Refusal('OCF.Upgrade.NobodyBehind');
  await offer(
    own.map((actor) => planFor(actor)),
    localize('OCF.Upgrade.All'),
    localize('OCF.Upgrade.Title'),
  );
}

/** The characters of the last change that still have the pins that it gave them. */
export function revertible(): Actor.Stored[] {
  return (lastUpgrade.get().actors ?? []).flatMap(([uuid, pins]) => {
    const actor = actorAt(uuid);
    const kept = actor && stateOf(actor).ok ? backupOf(actor) : undefined;
    return actor && kept && samePins(pinsOf(actor), pins) && !samePins(kept.packs, pins) ? actor : [];
  });
}

/** Offers to take back the last change: the campaign's add-ons, and each character that came along. */
export async function revertAll(): Promise<void> {
  const all = revertible().map(({ name }) => name);
  const names = all.slice(0, MOST_NAMES).join(', ') + (all.length > MOST_NAMES ? ', …' : '');
  const question = localize('OCF.Upgrade.RevertAllQuestion', { names });
  if (!(await confirm(localize('OCF.Upgrade.RevertAll'), question, localize('OCF.Upgrade.Revert')))) return;
  const { before } = lastUpgrade.get();
  const done = await forEach(revertible(), (actor) => repin(actor, pinsOf(actor)));
  if (before) await setCampaign(before.game, before.addOns);
  notify('info', localize('OCF.Upgrade.Reverted', { count: done.length }));
}
