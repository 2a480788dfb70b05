import { SPEC_VERSION, type Change, type Option } from '../../../../engine/index.ts';
import { localize } from '../../../core/base/index.ts';
import { offerRepair } from '../../../core/edits/repair.ts';
import { gameOnOffer } from '../../../core/registry/index.ts';
import { requireState } from '../../../core/state/index.ts';
import { askForSides, firstTokenData, setSide } from '../../../core/tokens/index.ts';
import { dataAround, type Clicks } from '../../../core/ui/clicks.ts';
import { changeActor } from '../../../core/writer/index.ts';
import {
  askForHomebrew,
  changeWithCare,
  forgetLosses,
  runStart,
  linkWithCare,
  startsOf,
  undoLoss,
} from '../../building/index.ts';
import { offerRevert, offerUpgrade, openPacks } from '../../packs/index.ts';
import type { LiveSheet } from '../live-sheet.ts';
import { choiceKey } from '../parts/building.ts';
import { showTab } from './frame.ts';

async function pick(sheet: LiveSheet, button: HTMLElement): Promise<void> {
  const key = dataAround(button, 'choice');
  const choice = requireState(sheet.actor).sheet.choices.find((listed) => choiceKey(listed) === key);
  if (!choice) return;
  const { path, picks, max } = choice;
  const option = JSON.parse(dataAround(button, 'option')) as Option;
  const changes: Change[] = picks.includes(option)
    ? [{ type: 'unchoose', path, option }]
    : [...(max === 1 ? [{ type: 'unchoose', path } as const] : []), { type: 'choose', path, option }];
  // The last pick that a choice needs moves on to the next open one; anything else stays here.
  const isDone = !picks.includes(option) && (max === 1 || picks.length + 1 === max);
  if (!isDone) sheet.ui.choice = key;
  const isMade = await changeWithCare(sheet.actor, changes, localize('OCF.Building.Change'));
  if (isDone && isMade) Object.assign(sheet.ui, { choice: undefined, optionQuery: '' });
  await sheet.redraw();
}

async function afterCreation(sheet: LiveSheet): Promise<void> {
  const { file, sheet: computed } = requireState(sheet.actor);
  await showTab(sheet, file.creating || computed.pending.length > 0 ? 'build' : 'overview');
}

/** The buttons of the Build tab, and of an actor that has no game yet. */
export const BUILD_CLICKS: Clicks<LiveSheet> = {
  async start(sheet, button) {
    const start = startsOf(sheet.actor).find(({ pack, id }) => `${pack}:${id}` === button.dataset.start);
    if (start && (await runStart(sheet.actor, start))) await afterCreation(sheet);
  },
  startBlank(sheet) {
    sheet.ui.mode = 'edit';
    return showTab(sheet, 'overview');
  },
  async finish(sheet) {
    await changeActor(sheet.actor, [{ type: 'finishCreation' }]);
    sheet.ui.mode = 'play';
    await afterCreation(sheet);
    await askForSides([sheet.actor]);
  },
  listOptions(sheet, button) {
    const choice = button.ariaExpanded === 'true' ? null : dataAround(button, 'choice');
    Object.assign(sheet.ui, { choice, optionQuery: '' });
    return sheet.redraw();
  },
  pick,
  async undoLoss(sheet) {
    await undoLoss(sheet.actor);
    await sheet.redraw();
  },
  async keepLoss(sheet) {
    await forgetLosses(sheet.actor);
    await sheet.redraw();
  },
  unlink: ({ actor }, button) => linkWithCare(actor, dataAround(button, 'slot')),
  homebrew: ({ actor }) => askForHomebrew(actor),
  async side(sheet, button) {
    const { actor } = sheet;
    await setSide(actor.token?.baseActor ?? actor, button.dataset.side === 'foe' ? 'foe' : 'hero');
  },
  packs: () => openPacks(),
  repair: ({ actor }) => offerRepair(actor),
  upgrade: ({ actor }) => offerUpgrade(actor),
  revert: ({ actor }) => offerRevert(actor),
  async play({ actor }, button) {
    const packs = gameOnOffer(button.dataset.pack) ?? [];

    const update: object = {
      system: { specVersion: SPEC_VERSION, packs, creating: true },
      ...firstTokenData(actor, actor._source.prototypeToken),
    };
    await actor.update(update);
  },
};
