import { describe, expect, it } from 'vitest';
import { viewSheet, type View } from '../../src/display/index.ts';
import { expandReleases } from '../../src/engine/index.ts';
import { blank, characterNames, local, ready, release, ruleset, type Creature } from './creature.ts';

const display = expandReleases([release]).releases[0].rules?.display ?? {};
const groups = display.groups ?? [];
const fields = Object.values(display.fields ?? {});
const types = Object.values(display.types ?? {});
const stateKeys = types.flatMap((type) => Object.values(type.state ?? {}));
const values = [...fields, ...stateKeys];

const distinct = (all: unknown[]) => [...new Set(all.filter((it) => it !== undefined))].sort();
const keysOf = (hints: (object | undefined)[]) => distinct(hints.flatMap((hint) => Object.keys(hint ?? {})));
const words = (list: string) => list.split(' ').sort();

const viewOf = ({ file }: Creature, view: 'play' | 'edit' | 'compact') =>
  viewSheet(ruleset, file, undefined, { view });
const membersOf = (view: View) =>
  view.groups.flatMap((group) => group.sections.flatMap(({ members }) => members));
const summary = (creature: Creature) =>
  Object.fromEntries(
    membersOf(viewOf(creature, 'compact')).map((member) => [
      local(member.id),
      'text' in member && member.text,
    ]),
  );

describe('the pack uses every display hint', () => {
  const shared = 'priority visibility label shortLabel format unit input hidden showWhen with';

  it.each([
    ['group', keysOf(groups), 'id kind label priority visibility members showWhen sectionBy sortBy'],
    ['group kind', distinct(groups.map(({ kind }) => kind ?? 'fields')), 'fields actions content'],
    ['member query', keysOf(groups.map(({ members }) => members)), 'type where from'],
    ['field', keysOf(fields), `${shared} groups rolls`],
    ['content type', keysOf(types), 'state fields quantity'],
    ['state key', keysOf(stateKeys), shared],
    ['item field', keysOf(types.flatMap((type) => Object.values(type.fields ?? {}))), 'format unit hidden'],
    ['input', keysOf(values.map(({ input }) => input)), 'min max step widget'],
    ['widget', distinct(values.map(({ input }) => input?.widget)), 'number checkbox dots track text select'],
    [
      'format',
      distinct(values.map(({ format }) => (typeof format === 'object' ? 'bands' : format))),
      'plain signed percent dice fraction bands',
    ],
    [
      'visibility',
      distinct([...groups, ...values].map(({ visibility }) => visibility)),
      'primary secondary background',
    ],
    [
      'companion',
      distinct(fields.flatMap((field) => field.with?.map(({ as }) => as) ?? [])),
      'modifier max detail',
    ],
  ])('of a %s', (_, used, expected) => {
    expect(used).toEqual(words(expected));
  });
});

describe('the token summary', () => {
  it.each(characterNames)('of %s is hit points, Armor Class and speed', (name) => {
    expect(Object.keys(summary(ready(name)))).toEqual(['hp.current', 'ac', 'speed.walk']);
  });

  it('shows the maximum, and temporary hit points while there are some', () => {
    expect(summary(ready('goblin').hurt(2))).toEqual({
      'hp.current': '5 / 7',
      ac: '15',
      'speed.walk': '30 ft',
    });
    expect(summary(ready('goblin').set('hp.temp', 4))['hp.current']).toBe('7 / 7 (+4)');
  });

  it('shows the death saves of a fallen hero', () => {
    expect(summary(ready('rogue').hurt(24).set('death.failures', 2))).toMatchObject({
      'death.successes': '0',
      'death.failures': '2',
    });
  });

  it.each([
    ['goblin', 'Small humanoid, CR 1/4'],
    ['cleric', 'Level 3 Dwarf Cleric'],
  ])('heads %s with "%s"', (name, headline) => {
    expect(viewOf(ready(name), 'compact').headline).toBe(headline);
  });
});

describe('the sheet', () => {
  it.each([...characterNames, 'blank'])('of %s has a group for everything, and no hint fails', (name) => {
    const creature = name === 'blank' ? blank() : ready(name);
    const view = viewOf(
      creature.apply('conditions.prone').apply('spells.hold-person').apply('markers.dodging'),
      'edit',
    );
    expect(view.groups.filter((group) => group.id.startsWith('#'))).toEqual([]);
    expect(view.warnings ?? []).toEqual([]);
  });

  it("leaves a hero's groups off a monster, and a caster's off a fighter", () => {
    const groupsOf = (name: string) => viewOf(ready(name), 'play').groups.map((group) => group.id);
    const special = ['class', 'uses', 'spells', 'fighting-style'];
    const shown = (name: string) => special.filter((group) => groupsOf(name).includes(group));
    expect(['goblin', 'fighter', 'wizard'].map(shown)).toEqual([
      [],
      ['class', 'uses', 'fighting-style'],
      ['class', 'uses', 'spells'],
    ]);
  });
});
