import type { Pin } from '../../../engine/index.ts';
import { asLiteral } from '../../../text/index.ts';
import { localize } from '../../core/base/index.ts';
import { nameOfPack, type Game } from '../../core/registry/index.ts';
import { requireState } from '../../core/state/index.ts';
import { confirm, prompt } from '../../core/ui/prompt.ts';
import { gameToUpgradeTo, hasDiverged, repin, tokensOf, upgraded } from './repinning.ts';
import { replaceDetails } from './replacing-details.ts';
import { backupOf, isBehind, named, pinsAhead, replacedDetailsOf } from './upgrades.ts';

/** Pins as the user reads them. */
export const versions = (pins: readonly Pin[]) => pins.map(named).join(', ');

/** How some pins differ from others, in words: "Lantern 1.0.0 → 2.0.0 · Adds Torch 1.0.0". */
export function differenceOf(from: readonly Pin[], to: readonly Pin[]): string {
  const titled = (pin: Pin) => `${nameOfPack(pin)} ${pin.version}`;
  const arriving = to.flatMap((pin) => {
    const old = from.find(({ id }) => id === pin.id);
    if (!old) return localize('OCF.Upgrade.Adds', { pack: titled(pin) });
    return old.version === pin.version ? [] : `${titled(old)} → ${pin.version}`;
  });
  const leaving = from
    .filter((pin) => !to.some(({ id }) => id === pin.id))
    .map((pin) => localize('OCF.Upgrade.Drops', { pack: titled(pin) }));
  return (
    [...arriving, ...leaving].join(' · ') ||
    localize('OCF.Upgrade.Order', { packs: to.map(nameOfPack).join(', ') })
  );
}

/** What an upgrade would change, in words. Throws if it cannot be made. */
export function reportOf(actor: Actor, to: Game) {
  const { character: after, report, pending } = upgraded(actor, to);
  const { text } = to;
  const old = requireState(actor).text;
  const worded = (field: string, value: Parameters<typeof asLiteral>[0]) =>
    value === undefined
      ? localize('OCF.Ui.Unset')
      : [asLiteral(value) ?? []]
          .flat()
          .map((one) => text.fieldValue(field, one))
          .join(', ');
  return {
    values: report.values.map(({ field, before, after: now }) => ({
      label: (now === undefined ? old : text).field(field),
      text: `${worded(field, before)} → ${worded(field, now)}`,
    })),
    steps: [...report.steps, ...report.homebrew].map(
      ({ step: { op, ...given } }) =>
        `${op}: ${Object.values(given)
          .map((one) => (typeof one === 'object' ? JSON.stringify(one) : one))
          .join(', ')}`,
    ),
    errors: report.errors.map((error) => text.error(error, { character: after })),
    pending: pending.length,
  };
}

/** Shows what upgrading a character would do. If the user agrees, it is upgraded as it is by then. */
export async function offerUpgrade(actor: Actor): Promise<void> {
  if (!isBehind(actor)) return;
  const { packs } = requireState(actor).file;
  const pins = pinsAhead(packs);
  await prompt({
    title: `${actor.name}: ${localize('OCF.Upgrade.Title')}`,
    template: 'packs/report',
    context: {
      difference: differenceOf(packs, pins),
      ...reportOf(actor, gameToUpgradeTo(actor, pins)),
      tokens: tokensOf(actor).filter((token) => hasDiverged(token, actor)).length,
    },
    confirm: localize('OCF.Upgrade.Title'),
    width: 480,
    read: () => repin(actor, packs, pins),
  });
}

/** Asks, and restores an actor's backup. The present file becomes the backup, so reverting again undoes it. */
export async function offerRevert(base: Actor): Promise<void> {
  const { packs } = requireState(base).file;
  const label = localize('OCF.Upgrade.Revert');
  const question = localize('OCF.Upgrade.RevertQuestion', {
    name: base.name,
    packs: versions(backupOf(base)?.packs ?? []),
  });
  if (!(await confirm(label, question, label))) return;
  const details = replacedDetailsOf(base);
  await repin(base, packs);
  const kept = backupOf(base);
  if (details && kept) await replaceDetails(base, details, kept);
}
