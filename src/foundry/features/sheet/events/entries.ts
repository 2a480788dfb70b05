import type { ContentMember } from '../../../../display/index.ts';
import type { Change } from '../../../../engine/index.ts';
import { localize } from '../../../core/base/index.ts';
import { removalOf, requireState } from '../../../core/state/index.ts';
import { setStarred } from '../../../core/stars/index.ts';
import { dataAround, type Clicks } from '../../../core/ui/clicks.ts';
import { postText } from '../../../core/ui/post-text.ts';
import { changeActor } from '../../../core/writer/index.ts';
import { askForHomebrew, changeWithCare } from '../../building/index.ts';
import { hasItemsOf, openCatalog } from '../../catalog/index.ts';
import { castingsOf, changeTimeLeft, endCasting, requestHiding } from '../../effects/index.ts';
import type { LiveSheet } from '../live-sheet.ts';
import { choiceKey } from '../parts/building.ts';
import { pickImage, showTab } from './frame.ts';

const changing = (change: (member: ContentMember) => Change) => (sheet: LiveSheet, button: HTMLElement) => {
  const member = sheet.drawing?.entryAt(button);
  return member && changeActor(sheet.actor, [change(member)]);
};

/** The buttons of copies, picks, applied entries and castings. */
export const ENTRY_CLICKS: Clicks<LiveSheet> = {
  expand(sheet, button) {
    const { expanded } = sheet.ui;
    const key = dataAround(button, 'entry');
    if (!expanded.delete(key)) expanded.add(key);
    return sheet.redraw();
  },
  equip: changing(({ id, equipped }) => ({ type: 'equip', entry: id, equipped: !equipped })),
  toggle: changing(({ id, active }) => ({ type: 'toggleEffect', id, active: !active })),
  end: changing(({ id }) => ({ type: 'removeEffect', id })),
  hide({ actor, drawing }, button) {
    const member = drawing?.entryAt(button);
    const hidden = button.ariaPressed !== 'true';
    return member && requestHiding({ targets: [actor.uuid], item: member.item, entry: member.id, hidden });
  },
  toggleOther: ({ actor }, button) =>
    actor.effects.get(dataAround(button, 'effect'))?.update({ disabled: button.ariaPressed === 'true' }),
  endOther: ({ actor }, button) => actor.effects.get(dataAround(button, 'effect'))?.delete(),
  retime({ drawing, actor }, button) {
    const member = drawing?.entryAt(button);
    return member && changeTimeLeft(actor, member.id, member.label);
  },
  dropTemplate({ drawing, actor }, button) {
    const member = drawing?.entryAt(button);
    if (!member) return;
    const template = dataAround(button, 'template');
    const removal: Change = { type: 'removeTemplate', entry: member.id, template };
    return changeWithCare(actor, [removal], localize('OCF.Sheet.Remove'));
  },
  remove({ drawing, actor }, button) {
    const member = drawing?.entryAt(button);
    return (
      member &&
      changeWithCare(actor, [removalOf(requireState(actor), member.id)], localize('OCF.Sheet.Remove'))
    );
  },
  post({ drawing }, button) {
    const member = drawing?.entryAt(button);
    return member?.card && postText(member.card, drawing?.pictureOf(member));
  },
  star: ({ actor }, button) => setStarred(actor, dataAround(button, 'star'), button.ariaPressed !== 'true'),
  picture({ drawing }, button) {
    const member = drawing?.entryAt(button);
    const item = member && drawing?.documentOf(member);
    return item && pickImage(item.img, (img) => item.update({ img }));
  },
  openItem({ drawing }, button) {
    const member = drawing?.entryAt(button);
    return member && drawing?.documentOf(member)?.sheet?.render(true);
  },
  changePick(sheet, button) {
    const { entry, path = [], heldBy } = sheet.drawing?.entryAt(button) ?? {};
    Object.assign(sheet.ui, {
      choice: choiceKey(heldBy ?? { path: { entry, choice: path.slice(0, -1) } }),
      optionQuery: '',
    });
    return showTab(sheet, 'build');
  },
  add({ actor }, { dataset: { type } }) {
    const isEmpty = type !== undefined && !hasItemsOf(requireState(actor), type);
    return isEmpty ? askForHomebrew(actor, { type }) : openCatalog({ actor, type });
  },
  editHomebrew: ({ actor, drawing }, button) =>
    askForHomebrew(actor, { edit: drawing?.entryAt(button)?.item }),
  copyAsHomebrew: ({ actor, drawing }, button) =>
    askForHomebrew(actor, { copy: drawing?.entryAt(button)?.item }),
  endCasting({ actor }, button) {
    const casting = castingsOf(actor, game.user).find(({ key }) => key === dataAround(button, 'casting'));
    return casting && endCasting(casting);
  },
};
