import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { addOffer, checkHints, viewCard, viewSheet, viewSummary } from '../../src/display/index.ts';
import { computeSheet, loadRuleset } from '../../src/engine/index.ts';
import { checkText } from '../../src/text/checks.ts';
import { createText } from '../../src/text/index.ts';
import { readPackFolder, realPackFolders } from '../support/packs.ts';
import { hasShared, sharedPath } from '../support/shared.ts';
import { writtenCharacter } from '../support/written-pack.ts';
import { memberOf, membersOf } from './views.ts';

function loaded(folder: string) {
  const release = readPackFolder(folder);
  const result = loadRuleset([release]);
  if (!result.ok) throw new Error(JSON.stringify(result.errors));
  return { release, ruleset: result.ruleset };
}

const real = (path: string) => loaded(sharedPath('ocf-0.1/packs', path)).ruleset;
const example = (name: string) =>
  parse(readFileSync(sharedPath('ocf-0.1/examples/characters', `${name}.yaml`), 'utf8'));

describe.each(['packs/starter', ...realPackFolders()])('the pack %s', (folder) => {
  const { release, ruleset } = loaded(folder);

  it("passes the validator's checks of text and hints", () => {
    expect([...checkText(release, ruleset), ...checkHints(release, ruleset)]).toEqual([]);
  });

  it('has no hint that fails on a blank character', () => {
    expect(viewSheet(ruleset, writtenCharacter(ruleset), undefined, { view: 'edit' })).not.toHaveProperty(
      'warnings',
    );
  });

  it('lays out a character with one of everything: no text is missing and nothing is lost', () => {
    const blank = computeSheet(ruleset, writtenCharacter(ruleset));
    const items = Object.values(ruleset.content).filter(
      ({ type }) => type !== 'template' && addOffer(blank, type),
    );
    const entries = (carried: boolean) =>
      items
        .map(({ id, type }, index) => ({ id: `e${index}`, item: id, type }))
        .filter(({ type }) => Boolean(ruleset.contentTypes[type].carried) === carried)
        .map(({ id, item }) => ({ id, item }));
    const character = { ...writtenCharacter(ruleset), features: entries(false), inventory: entries(true) };
    const missing: unknown[] = [];
    const text = createText({ ruleset, onMissing: (key) => missing.push(key) });
    const view = viewSheet(ruleset, character, text, { view: 'edit', cards: true });
    for (const { id } of Object.values(ruleset.content)) viewCard(ruleset, id, text);

    expect(missing).toEqual([]);

    expect(JSON.parse(JSON.stringify(view))).toStrictEqual(view);
    const inShownGroups = view.groups.filter(({ from }) => from === 'own').map(({ type }) => type);
    const expected = items.flatMap(({ type }, index) => (inShownGroups.includes(type) ? `e${index}` : []));
    expect(expected.filter((id) => !memberOf(view, id))).toEqual([]);
  });
});

describe.skipIf(!hasShared)('real characters', () => {
  it('of Fate Core have skills on the ladder, and a summary with the high concept and fate points', () => {
    const ruleset = real('fate/core');
    const values = {
      'fate-core:skills.fight': 4,
      'fate-core:aspects.highConcept': 'Wizard for hire',
      'fate-core:fatePoints.current': 2,
    };
    const character = { ...writtenCharacter(ruleset), values };
    const view = viewSheet(ruleset, character);
    expect(membersOf(view, 'skills')).toHaveLength(18);
    expect(memberOf(view, 'fate-core:skills.fight')).toMatchObject({
      text: 'Great (+4)',
      rolls: ['overcome', 'create-advantage', 'attack', 'defend'].map((action) => ({
        action: `fate-core:${action}`,
      })),
    });
    const summary = viewSummary(ruleset, character);
    expect(summary.headline).toBe('Wizard for hire');
    expect(summary.groups.flatMap(({ id }) => membersOf(summary, id))).toMatchObject([
      { text: 'Wizard for hire' },
      { text: '2', detail: '3' },
    ]);
  });

  it("of Forged in the Dark have stress as a track of nine boxes and one from homebrew, and their crew's name in the headline", () => {
    const view = viewSheet(real('fitd/scoundrel'), example('fitd-ash'), undefined, {
      linkNames: { 'fitd-scoundrel:crew': 'the Ravens' },
    });
    expect(view.headline).toBe('Bruiser of the Ravens');
    expect(memberOf(view, 'fitd-scoundrel:stress.current')).toMatchObject({ widget: 'track', length: 10 });
  });

  it('of MÖRK BORG have hit points once in the summary, and a companion has no abilities', () => {
    const ruleset = real('mork-borg/core');
    expect(membersOf(viewSummary(ruleset, example('mork-borg-agnes')), 'condition')).toMatchObject([
      { id: 'mork-borg-core:hp.current', text: expect.stringMatching(/^\d+ \/ \d+$/) },
    ]);
    const hound = viewSheet(ruleset, example('mork-borg-grub-hound'));
    expect(hound.headline).toBe('Ancient Gore-Hound');
    expect(hound.groups.map(({ id }) => id)).not.toContain('abilities');
  });
});
