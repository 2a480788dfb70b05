import { countCalls, expectSeen } from './call-counts.ts';
import { ratio, type Row } from './measuring.ts';
import { hoarder } from './samples.ts';
import { busyTime, onTable } from './table.ts';

/** In the page: imports a character, and leaves its sheet closed and set to open on the inventory. */
async function prepare(file) {
  window.sheet = await (await api.importCharacter(file)).sheet.render({ force: true });
  window.setHitPoints = (value) =>
    api.applyChanges(sheet.document, [{ type: 'set', field: 'ocf-sheets-starter:hp.current', value }]);
  const drawn = new Promise((resolve) => Hooks.once('renderActorSheetV2', resolve));
  sheet.element.querySelector('nav [data-page="inventory"]').click();
  await drawn;
  await painted();
}

/** In the page: closes the sheet and changes the character, so that nothing computed or drawn is left. */
async function forget() {
  await sheet.close({ animate: false });
  await setHitPoints(9);
  await painted();
}

async function render() {
  await sheet.render({ force: true });
  await painted();
  if (sheet.element.querySelectorAll('[data-entry]').length < 290)
    throw new Error('The sheet lacks entries.');
}

/** In the page: all that follows from a new value, which is checking it, writing it and showing it. */
async function edit() {
  const drawn = new Promise((resolve) => Hooks.once('renderActorSheetV2', resolve));
  await Promise.all([setHitPoints(5), drawn]);
  await painted();
}

/** In the page: each part's own markup, without that of the parts inside it. */
function markupOfParts() {
  return [...sheet.element.querySelectorAll('[data-part]')].map((part) => {
    const copy = part.cloneNode(true);
    for (const inner of copy.querySelectorAll('[data-part]')) inner.remove();
    return copy.outerHTML;
  });
}

export const editRows = () =>
  onTable(async ({ page, cdp, open }): Promise<Row[]> => {
    const [file, firsts, edits] = [hoarder(300), [], []];
    await page.evaluate(prepare, file);
    for (let round = 0; round < 25; round++) {
      await page.evaluate(forget);
      firsts.push(await busyTime(cdp, () => page.evaluate(render)));
      edits.push(await busyTime(cdp, () => page.evaluate(edit)));
    }

    const take = await countCalls(cdp);
    await open();
    await page.evaluate(prepare, file);
    const before = await page.evaluate(markupOfParts);
    const DRAW = /function drawTemplate\b/;
    expectSeen(await take(DRAW), 'templates being drawn');
    await page.evaluate(edit);
    const drawn = await take(DRAW);
    const changed = (await page.evaluate(markupOfParts)).filter((markup, at) => markup !== before[at]).length;
    if (changed > drawn) throw new Error('Parts changed that the edit did not draw.');
    const work = 'editing one value on a sheet of 300 entries / its first render';
    const times = [Math.min(...edits), Math.min(...firsts)];
    return [
      ratio(work, times, 1 / 5),
      {
        work: 'unchanged parts drawn for that edit',
        measured: `${drawn} drawn and ${expectSeen(changed, 'the edit')} changed, of ${before.length}`,
        figure: drawn - changed,
        most: 0,
      },
    ];
  });
