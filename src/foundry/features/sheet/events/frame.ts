import { Refusal, reporting } from '../../../core/base/index.ts';
import { around, dataAround, type Clicks } from '../../../core/ui/clicks.ts';
import { isTag } from '../../../core/ui/dom.ts';
import { openPalette } from '../../effects/index.ts';
import { copyAndChange } from '../../foes/index.ts';
import { editNote } from '../../notes/index.ts';
import { dismissOffer, takeOffer } from '../../offers/index.ts';
import { askToExport } from '../../transfer/index.ts';
import type { LiveSheet } from '../live-sheet.ts';
import { collapsedGroups } from '../ui-state.ts';

/** Opens a tab, and ends any search. */
export function showTab(sheet: LiveSheet, tab: string): Promise<void> {
  Object.assign(sheet.ui, { tab, query: '' });
  return sheet.setCompact(false);
}

/**
 * Lets the user pick a picture in Foundry's file browser, which by default only trusted players and GMs may
 * use.
 */
export function pickImage(current: string | null | undefined, save: (img: string) => Promise<unknown>) {
  if (!game.user.can('FILES_BROWSE')) throw new Refusal('OCF.Sheet.MayNotBrowse');
  const Picker = foundry.applications.apps.FilePicker.implementation;
  const callback = (img: string) => void reporting(() => save(img));
  return new Picker({ type: 'image', current: current ?? '', callback }).browse();
}

/** The buttons of the header, the notices, the tabs and the groups' headings. */
export const FRAME_CLICKS: Clicks<LiveSheet> = {
  showTab: (sheet, button) => showTab(sheet, dataAround(button, 'page')),
  switchMode(sheet) {
    sheet.ui.mode = sheet.ui.mode === 'play' ? 'edit' : 'play';
    return sheet.redraw();
  },
  async collapse(sheet, button) {
    const key = dataAround(button, 'group');
    const collapsed = collapsedGroups.get();
    await collapsedGroups.set(
      collapsed.includes(key) ? collapsed.filter((other) => other !== key) : [...collapsed, key],
    );
    await sheet.redraw();
  },
  palette: ({ actor }) => openPalette({ source: actor }),
  portrait: ({ actor }) => pickImage(actor.img, (img) => actor.update({ img })),
  switchSize: (sheet) => sheet.setCompact(!sheet.ui.isCompact),
  editNote: ({ actor }, button) => editNote(actor, dataAround(button, 'note')),
  copyFoe: ({ actor }) => copyAndChange(actor),
  export: ({ actor }) => askToExport([actor]),
  takeOffer: ({ actor }, button, { shiftKey }) => takeOffer(actor, dataAround(button, 'offer'), shiftKey),
  dismissOffer: ({ actor }, button) => dismissOffer(actor, dataAround(button, 'offer')),
};

/** Follows the two search boxes. */
export function listenToFrame(content: HTMLElement, sheet: LiveSheet): void {
  content.addEventListener('input', (event) => {
    const box = around(event, '[data-search]');
    if (!isTag(box, 'input')) return;
    sheet.ui[box.dataset.search === 'options' ? 'optionQuery' : 'query'] = box.value;
    void sheet.redraw();
  });
}
