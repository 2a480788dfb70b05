import type { FieldRoll } from '../../../../display/index.ts';
import { localize } from '../../../core/base/index.ts';
import { setStarred, starKey } from '../../../core/stars/index.ts';
import { pickCompeting } from '../../../core/state/index.ts';
import { around, dataAround, type Clicks } from '../../../core/ui/clicks.ts';
import { openMenu, type MenuItem } from '../../../core/ui/menu.ts';
import { setInSummary } from '../../../core/viewing/index.ts';
import { runForClick, runWithOptions, type HeldKeys } from '../../actions/index.ts';
import type { Drawing, Tile } from '../drawing.ts';
import type { LiveSheet } from '../live-sheet.ts';

const wantedBy = ({ action, params }: FieldRoll) => ({ action: { id: action }, params });

function rollItems({ actor, state }: Drawing, { member: { rolls = [], rollLabels = [] } }: Tile): MenuItem[] {
  // Several rolls of one action are labelled by the parameters in which they differ.
  const difference = ({ action, params = {} }: FieldRoll) =>
    Object.entries(params)
      .filter(([name, value]) =>
        rolls.some((other) => other.action === action && other.params?.[name] !== value),
      )
      .flatMap(([name, value]) => [value].flat().map((one) => state.text.paramValue(action, name, one)))
      .join(', ');
  const items = rolls.map((roll, at) => ({
    label: difference(roll) || (rollLabels[at] ?? ''),
    icon: 'fa-dice-d20',
    run: (event: MouseEvent) => runForClick(actor, wantedBy(roll), event),
  }));
  const withOptions = rolls.slice(0, 1).map((roll) => ({
    label: localize('OCF.Sheet.RollOptions'),
    icon: 'fa-sliders',
    run: () => runWithOptions(actor, wantedBy(roll)),
  }));
  return [...items, ...withOptions];
}

function menuOf(drawing: Drawing, tile: Tile): MenuItem[] {
  const { competing = [], summaryKey, inSummary } = tile.member;
  const options = competing.flatMap((group) =>
    group.options.map(({ id, label, text, applied }) => ({
      label,
      detail: text,
      checked: applied,
      run: () => pickCompeting(drawing.actor, id),
    })),
  );
  const showOnTokens = {
    label: localize(inSummary ? 'OCF.Sheet.HideOnTokens' : 'OCF.Sheet.ShowOnTokens'),
    icon: 'fa-thumbtack',
    run: () => setInSummary(summaryKey, !inSummary),
  };
  const key = starKey(tile.member);
  const isStarred = drawing.stars.includes(key);
  const starring = {
    label: localize(isStarred ? 'OCF.Bar.Unstar' : 'OCF.Bar.Star'),
    icon: 'fa-star',
    run: () => setStarred(drawing.actor, key, !isStarred),
  };
  return [
    ...(drawing.editable ? [...rollItems(drawing, tile), ...options, ...(tile.owner ? [] : [starring])] : []),
    ...(game.user.isGM ? [showOnTokens] : []),
  ];
}

function runListed({ drawing }: LiveSheet, button: HTMLElement, keys: HeldKeys | 'options') {
  const member = drawing?.actions.get(dataAround(button, 'listing'));
  if (!drawing || !member) return undefined;
  const wanted = { action: { id: member.id, entry: member.entry, source: member.source } };
  if (keys !== 'options') return runForClick(drawing.actor, wanted, keys);
  return runWithOptions(drawing.actor, wanted);
}

/** Rolling a tile, its menu, and running an action. */
export const TILE_CLICKS: Clicks<LiveSheet> = {
  roll({ drawing, actor }, button, event) {
    const [roll] = drawing?.tileAt(button)?.member.rolls ?? [];
    return roll && runForClick(actor, wantedBy(roll), event);
  },
  menu({ drawing }, button) {
    const tile = drawing?.tileAt(button);
    return drawing && tile && openMenu(button, menuOf(drawing, tile));
  },
  run: (sheet, button, event) => runListed(sheet, button, event),
  runWithOptions: (sheet, button) => runListed(sheet, button, 'options'),
};

/** A right click on a tile opens its menu, and on an action its options. */
export function listenToTiles(content: HTMLElement): void {
  content.addEventListener('contextmenu', (event) => {
    const holder = around(event, 'input, textarea') ? null : around(event, '[data-tile], [data-listing]');
    const button = holder?.querySelector<HTMLElement>('[data-do="menu"], [data-do="runWithOptions"]');
    if (button) event.preventDefault();
    button?.click();
  });
}
