import { describe, expect, it } from 'vitest';
import { viewCard, viewEntry } from '../../src/display/index.ts';
import { writtenCharacter, writtenRuleset } from '../support/written-pack.ts';
import { memberOf, membersOf, outline, viewOf } from './views.ts';

const pack = (display: string) => `
tags: [loud]
fields: { rank: { type: integer, input: true, default: 2 } }
choices: [{ id: gift, when: rank > 2, from: { type: spell } }]
contentTypes:
  spell:
    texts: [material]
    fields: { level: { type: integer, default: 1 }, school: { type: string }, reach: { type: integer }, secret: { type: integer } }
    state: { by: { type: string } }
  calling:
    state:
      level: { type: integer, default: 1, min: 1, max: 20 }
      spent: { type: integer, default: 0 }
      first: { type: boolean, default: false }
    computed: { dice: { type: integer, formula: self.level - self.spent } }
  gear: { carried: true, equippable: true }
content:
  - { id: spark, type: spell, tags: [loud], fields: { level: 0, school: b, reach: 30, secret: 1 } }
  - { id: frost, type: spell, fields: { level: 10, school: B } }
  - { id: ward, type: spell, fields: { level: 2, school: é }, grants: [{ item: frost, scope: applied }] }
  - { id: mend, type: spell, fields: { level: 2 }, actions: [{ id: cast, steps: [{ id: end, kind: outcome }] }] }
  - { id: mage, type: calling, grants: [{ item: spark }], choices: [{ id: book, from: { type: spell } }] }
  - { id: monk, type: calling, immuneTo: [{ id: still, items: [frost] }] }
  - { id: smith, type: calling, keepsTemplates: [{ template: fine, copies: { type: gear } }] }
  - { id: axe, type: gear }
  - { id: fine, type: template, appliesTo: { type: gear } }
  - { id: high, type: template, appliesTo: { type: spell }, fields: { level: 7 } }
display: ${display}
text:
  { spark.name: Spark, frost.name: Frost, mage.name: Mage, monk.name: Monk, axe.name: Axe, fine.name: 'Fine {base}', high.name: '{base} +1',
    groups.x.sections.0.name: Cantrips, types.spell.name: Spell, types.spell.block: '**{name}** {level}', spark.description: Burns.,
    spark.texts.material: a flint, tags.loud.name: Loud, types.spell.fields.reach.name: Reach, types.calling.state.level.name: Level,
    types.calling.computed.dice.name: Dice, own: Own, units.ft.short: ft }`;

const group = (members: string, more = '') =>
  pack(`{ groups: [{ id: x, kind: content, members: { ${members} }, ${more} }] }`);
const copies = (...items: string[]) =>
  `features: [${items.map((item) => `{ id: ${item}, item: "game:${item}" }`).join()}]\n`;
const MAGE =
  'features: [{ id: m, item: "game:mage", state: { level: 3, spent: 1 }, choices: { book: [{ option: "game:mend" }] } }]\n';
const GIFT = 'values: { "game:rank": 3 }\nchoices: { gift: [{ option: "game:spark" }] }\n';
const first = (...view: Parameters<typeof viewOf>) => outline(viewOf(...view))[0];

describe('a content group', () => {
  it('has a copy by its instance ID, and picked or granted content by its item, once per activation', () => {
    const file = GIFT + MAGE.replace(/]\n$/, ', { id: s, item: "game:frost" }]');
    expect(membersOf(viewOf(group('type: spell'), file), 'x')).toMatchObject([
      { id: 'game:spark', kind: 'pick', label: 'Spark' },
      { id: 'game:spark', kind: 'grant', entry: 'm', origin: 'Mage' },
      { id: 'game:mend', kind: 'pick', entry: 'm', actions: [{ id: 'game:mend#cast' }] },
      { id: 's', kind: 'copy', entry: 's', label: 'Frost' },
    ]);
  });

  it("shows its query the item, the character's fields, and as self the owning copy or nothing", () => {
    expect(first(group('type: spell, where: item.level >= rank'), MAGE)).toBe('x: mend');
    expect(first(group('type: spell, where: has(self.level) && self.level == 3'), GIFT + MAGE)).toBe(
      'x: spark mend',
    );
    expect(first(group('type: spell, where: "!has(self.id)"'), GIFT + MAGE)).toBe('x: spark');
  });

  it('shows a template with its copy, in its name and its item, and never on its own', () => {
    const view = viewOf(
      group('type: spell, where: item.level == 7'),
      'features: [{ id: s, item: "game:spark", templates: ["game:high"] }]',
    );
    expect(outline(view)).toEqual(['x: s', '#other-fields: rank']);
    expect(memberOf(view, 's')).toMatchObject({
      label: 'Spark +1',
      templates: [{ id: 'game:high', kept: false }],
    });
  });

  it('shows a kept template likewise', () => {
    const view = viewOf(pack('{}'), `${copies('smith')}inventory: [{ id: a, item: "game:axe" }]`);
    expect(outline(view).at(-1)).toBe('#other-content: smith a');
    expect(memberOf(view, 'a')).toMatchObject({
      label: 'Fine Axe',
      templates: [{ id: 'game:fine', kept: true }],
    });
  });

  it('leaves to Other what its query refuses or fails on, the latter with a warning', () => {
    const view = viewOf(group("type: spell, where: item.school == 'b'"), copies('spark', 'frost', 'mend'));
    expect([outline(view)[0], outline(view).at(-1)]).toEqual(['x: spark', '#other-content: frost mend']);
    expect(view.warnings).toMatchObject([{ key: 'game:groups.x.members' }]);
  });

  it('applies by hasChoice while a choice draws from the type, made or pending', () => {
    const asking = group('type: spell', "showWhen: hasChoice('spell')");
    expect(['', copies('mage'), MAGE].map((file) => first(asking, file))).toEqual([
      '#other-fields: rank',
      'x: spark',
      'x: spark mend',
    ]);
  });
});

describe('applied entries', () => {
  const FILE = `${copies('monk', 'spark')}applied:
    - { id: e1, source: "game:ward", state: { by: zed } }
    - { id: e2, source: "game:spark", active: false }
    - { id: e3, source: "game:frost", state: { by: amy } }`;

  it('are members from: applied, in file order, inactive and blocked ones included', () => {
    expect(membersOf(viewOf(group('type: spell, from: applied'), FILE), 'x')).toMatchObject([
      { id: 'e1', kind: 'applied', active: true, blocked: false, state: [{ id: 'by', text: 'zed' }] },
      { id: 'e2', active: false, blocked: false },
      { id: 'e3', active: true, blocked: true, blockedReason: 'Immune to Frost (Monk).' },
    ]);
  });

  it('name the content that comes with them', () => {
    const view = viewOf(group('type: spell, from: applied'), 'applied: [{ id: e1, source: "game:ward" }]');
    expect(membersOf(view, 'x')).toMatchObject([
      { id: 'e1', grants: [{ id: 'game:frost', label: 'Frost' }] },
    ]);
  });

  it("show a query the source's item, and the entry as self", () => {
    const sorted = group(
      'type: spell, from: applied, where: item.level < 11',
      `sortBy: "has(self.by) ? self.by : ''"`,
    );
    expect(first(sorted, FILE)).toBe('x: e2 e3 e1');
  });

  it("are in no group of the character's own content, but in Other", () => {
    const shown = outline(viewOf(group('type: spell'), FILE));
    expect([shown[0], shown.at(-1)]).toEqual(['x: spark', '#other-content: monk e1 e2 e3']);
  });
});

describe('sections', () => {
  const ALL = copies('frost', 'ward', 'mend', 'spark');
  const sections = (more: string, file = ALL) =>
    viewOf(group('type: spell', more), file).groups[0].sections.map(({ key, label, members }) => [
      key,
      label,
      ...members.map(({ id }) => id),
    ]);

  it("go by number, with the pack's label or else the key", () => {
    expect(sections('sectionBy: item.level')).toEqual([
      [0, 'Cantrips', 'spark'],
      [2, '2', 'ward', 'mend'],
      [10, '10', 'frost'],
    ]);
  });

  it('go by code point, and end with the members whose key fails', () => {
    expect(sections('sectionBy: item.school').map(([key]) => key)).toEqual(['B', 'b', 'é', null]);
  });

  it('have numbers before strings', () => {
    const mixed = `sectionBy: "has(self.by) ? character.features[0].state.by : item.level"`;
    const file =
      'features: [{ id: a, item: "game:spark", state: { by: "1" } }, { id: b, item: "game:frost" }]';
    expect(sections(mixed, file).map(([key]) => key)).toEqual([10, '1']);
  });

  it('are none in an empty group', () => {
    expect(sections('sectionBy: item.level', '')).toEqual([]);
  });

  it('are sorted within by sortBy, then by instance order', () => {
    expect(sections('sortBy: -item.level')).toEqual([[null, '', 'frost', 'ward', 'mend', 'spark']]);
    expect(sections('sectionBy: "item.level > 0 ? 1 : 0", sortBy: item.level')[1]).toEqual([
      1,
      '1',
      'ward',
      'mend',
      'frost',
    ]);
  });
});

describe('state hints', () => {
  const stateOf = (hints: string, options = {}) => {
    const member = memberOf(
      viewOf(pack(`{ types: { calling: { state: { ${hints} } } } }`), MAGE, options),
      'm',
    );
    return member && 'state' in member ? member.state : undefined;
  };
  const keys = (hints: string, options = {}) => stateOf(hints, options)?.map(({ id }) => id);

  it('order the keys by priority, and leave out hidden and irrelevant ones', () => {
    expect(keys('first: { priority: 1 }, spent: { priority: 0 }')).toEqual(['spent', 'first', 'level']);
    expect(
      keys('first: { hidden: true }, spent: { showWhen: self.level > rank + 1 }', { view: 'edit' }),
    ).toEqual(['level']);
    expect(keys(`spent: { showWhen: "item.id == @mage && hasChoice('spell')" }`)).toContain('spent');
  });

  it('keep a background key for the edit view, and put only a primary or pinned one in the compact view', () => {
    const hints = 'level: { visibility: primary }, first: { visibility: background }';
    expect(keys(hints)).toEqual(['level', 'spent']);
    expect(stateOf(hints, { view: 'edit' })?.map(({ visibility }) => visibility)).toEqual([
      'primary',
      'secondary',
      'background',
    ]);
    expect(keys(hints, { view: 'compact' })).toEqual(['level']);
    expect(keys('', { view: 'compact' })).toBeUndefined();
    expect(keys('', { view: 'compact', summaryChoices: { 'game:calling#spent': true } })).toEqual(['spent']);
  });

  it("give a key its label, format, unit and input, within the key's own bounds", () => {
    expect(stateOf('')?.[0]).toMatchObject({ kind: 'state', label: 'Level', text: '3' });
    expect(
      stateOf(
        'level: { label: own, shortLabel: own, format: signed, unit: ft, input: { min: 0, max: 5, widget: dots } }',
      )?.[0],
    ).toMatchObject({
      label: 'Own',
      shortLabel: 'Own',
      text: '+3 ft',
      widget: 'dots',
      length: 5,
      input: { value: 3, min: 1, max: 5 },
    });
  });

  it('put companion keys in one tile', () => {
    expect(stateOf('spent: { with: [{ key: level, as: max }, { key: first, as: detail }] }')).toMatchObject([
      { id: 'spent', text: '1 / 3', detail: 'No' },
    ]);
  });
});

describe('a copy', () => {
  it('has its computed values, its quantity and whether it is equipped', () => {
    const view = viewOf(
      pack('{}'),
      `${MAGE}inventory: [{ id: a, item: "game:axe", quantity: 3, equipped: true }]`,
    );
    expect(memberOf(view, 'm')).toMatchObject({ computed: [{ label: 'Dice', text: '2' }], quantity: 1 });
    expect(memberOf(view, 'm')).not.toHaveProperty('equipped');
    expect(memberOf(view, 'a')).toMatchObject({ quantity: 3, equipped: true });
  });

  it('has no quantity where the hints hide it', () => {
    expect(
      memberOf(viewOf(pack('{ types: { calling: { quantity: { hidden: true } } } }'), MAGE), 'm'),
    ).not.toHaveProperty('quantity');
  });

  it('is in the compact view once when its groups are primary', () => {
    const primary = (id: string) =>
      `{ id: ${id}, kind: content, visibility: primary, members: { type: calling } }`;
    expect(
      outline(viewOf(pack(`{ groups: [${primary('x')}, ${primary('y')}] }`), MAGE, { view: 'compact' })),
    ).toEqual(['x: m']);
  });

  it('keeps its primary state out of the compact view when its group is background', () => {
    const display = `{ groups: [{ id: x, kind: content, visibility: background, members: { type: calling } }],
  types: { calling: { state: { level: { visibility: primary } } } } }`;
    expect(outline(viewOf(pack(display), MAGE, { view: 'compact' }))).toEqual([]);
  });
});

describe('cards', () => {
  const HINTS = pack(
    '{ types: { spell: { fields: { reach: { unit: ft }, level: { format: signed }, secret: { hidden: true } } } } }',
  );
  const ruleset = writtenRuleset(HINTS);
  const FILE = 'features: [{ id: s, item: "game:spark", templates: ["game:high"] }]';

  it("have an item's block, description, texts, tags and the fields that aren't hidden", () => {
    expect(viewCard(ruleset, 'game:spark')).toMatchObject({
      label: 'Spark',
      typeLabel: 'Spell',
      block: '**Spark** 0',
      description: 'Burns.',
      texts: [{ id: 'material', text: 'a flint' }],
      tags: [{ id: 'loud', label: 'Loud' }],
      fields: [{ id: 'level' }, { id: 'school', text: 'b' }, { id: 'reach', label: 'Reach', text: '30 ft' }],
    });
    expect(viewCard(ruleset, 'game:nothing')).toBeUndefined();
  });

  it("have a copy's templates merged in, and are made only when asked for", () => {
    const card = {
      block: '**Spark +1** 7',
      fields: [{ text: '+7' }, {}, {}],
      templates: [{ label: 'Spell +1' }],
    };
    expect(viewEntry(ruleset, writtenCharacter(ruleset, FILE), 's')).toMatchObject({ card });
    expect(memberOf(viewOf(HINTS, FILE, { cards: ({ id }) => id === 's' }), 's')).toMatchObject({ card });
    expect(memberOf(viewOf(HINTS, FILE), 's')).not.toHaveProperty('card');
  });
});

describe('Add or Replace', () => {
  function offer(limit: string, ...items: string[]) {
    const limited = `
contentTypes: { kin: { ${limit} } }
content: [{ id: elf, type: kin }, { id: orc, type: kin }]
display: { groups: [{ id: x, kind: content, members: { type: kin } }] }`;
    return viewOf(limited, copies(...items)).groups[0].add;
  }

  it.each([
    ['', ['elf'], { mode: 'add', held: [] }],
    ['copies: { max: 1 }', [], { mode: 'add' }],
    ['copies: { max: 1 }', ['elf'], { mode: 'replace', entry: 'elf' }],
    ['copies: { max: 2 }', ['elf', 'orc'], { mode: 'disabled', count: 2, max: 2 }],
    ['copies: { perItem: 1 }', ['elf'], { mode: 'add', held: ['game:elf'] }],
  ])('with { %s } and %j is %j', (limit, items, expected) =>
    expect(offer(limit, ...items)).toMatchObject(expected),
  );

  it('is not offered for a type that is never a copy', () => {
    expect(offer('copies: { max: 0 }')).toBeUndefined();
  });
});
