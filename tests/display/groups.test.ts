import { describe, expect, it } from 'vitest';
import { memberOf, membersOf, numbers, outline, viewOf } from './views.ts';

const TAGGED = `
tags: [skill]
fields:
  climb: { type: integer, input: true, tags: [skill] }
  swim: { type: integer, input: true, tags: [skill] }
  guard: { type: integer, input: true }
`;
const SKILLS = `{ id: skills, members: { type: field, where: "'skill' in item.tags" } }`;

describe('a fields group', () => {
  it('has the fields that list it and those that its query matches, each once', () => {
    const hints = `display: { groups: [${SKILLS}], fields: { guard: { groups: [skills] }, swim: { groups: [skills] } } }`;
    expect(outline(viewOf(TAGGED + hints))).toEqual(['skills: climb swim guard']);
  });

  it('shares a field with other groups', () => {
    const hints = 'display: { groups: [{ id: x }, { id: y }], fields: { a: { groups: [x, y] } } }';
    expect(outline(viewOf(numbers('a') + hints))).toEqual(['x: a', 'y: a']);
  });

  it('is joined by homebrew that matches its query', () => {
    const file = 'homebrew: { rules: { fields: { fly: { type: integer, input: true, tags: [skill] } } } }';
    expect(outline(viewOf(`${TAGGED}display: { groups: [${SKILLS}] }`, file))[0]).toBe(
      'skills: climb swim homebrew:fly',
    );
  });

  it('can ask for a field by an ID literal or by its type', () => {
    const hints = `display: { groups: [{ id: x, members: { type: field, where: "item.id == @swim && item.type == 'integer'" } }] }`;
    expect(outline(viewOf(TAGGED + hints))[0]).toBe('x: swim');
  });

  it('has one section, whose key is null, even when it is empty', () => {
    expect(viewOf('display: { groups: [{ id: x }] }\ntext: { groups.x.label: Ex }').groups).toEqual([
      {
        id: 'x',
        label: 'Ex',
        kind: 'fields',
        visibility: 'secondary',
        sections: [{ key: null, label: '', members: [] }],
      },
    ]);
  });

  it('takes its label from the key that it names, else shows its ID', () => {
    const view = viewOf(
      'display: { groups: [{ id: x, label: own }, { id: y }] }\ntext: { own: Own, groups.x.label: No }',
    );
    expect(view.groups.map(({ label }) => label)).toEqual(['Own', 'y']);
  });
});

describe('showWhen', () => {
  const pack = `${numbers('a', 'b')}display:
    groups: [{ id: x, showWhen: a > 0, visibility: primary }]
    fields: { a: { groups: [x] }, b: { groups: [x], showWhen: a > 1 } }`;

  it.each(['play', 'edit', 'compact'] as const)(
    'keeps a group and its members out of the %s view',
    (view) => {
      expect(outline(viewOf(pack, '', { view }))).toEqual([]);
      expect(outline(viewOf(pack, 'values: { "game:a": 1 }', { view }))).toEqual(['x: a']);
      expect(outline(viewOf(pack, 'values: { "game:a": 2 }', { view }))).toEqual(['x: a b']);
    },
  );

  it("resolves names in the hint's pack", () => {
    const extra = `fields: { a: { type: integer, input: true, default: 5 } }\ndisplay: { groups: [{ id: y, showWhen: a == 5 }] }`;
    expect(outline(viewOf(pack, '', { extra }))).toEqual(['y:', '#other-fields: extra:a']);
  });

  it('sees linked characters', () => {
    const linked =
      'links: { crew: { fields: { tier: { type: integer, default: 0 } } } }\ndisplay: { groups: [{ id: x, showWhen: has(links.crew) && links.crew.tier > 1 }] }';
    expect(outline(viewOf(linked))).toEqual([]);
    expect(outline(viewOf(linked, '', { links: { 'game:crew': { id: 'c', values: { tier: 2 } } } }))).toEqual(
      ['x:'],
    );
  });

  it('shows its subject when it fails, and warns once for the hint', () => {
    const failing = `${numbers('a', 'b')}display:
      groups: [{ id: x, showWhen: 1 / a > 0 }, { id: y }]
      fields: { a: { groups: [x] }, b: { groups: [x, y], showWhen: 2 / a > 0 } }`;
    const view = viewOf(failing);
    expect(outline(view)).toEqual(['x: a b', 'y: b']);
    expect(view.warnings?.map(({ key }) => key).sort()).toEqual([
      'game:fields.b.showWhen',
      'game:groups.x.showWhen',
    ]);
    expect(view.warnings?.[0].message).toContain('divided by zero');
    expect(viewOf(failing, 'values: { "game:a": 1 }')).not.toHaveProperty('warnings');
  });
});

describe('priority', () => {
  it('orders groups from 0, ties as written and then by load order, those without one last', () => {
    const game =
      'display: { groups: [{ id: none }, { id: ten, priority: 10 }, { id: z, priority: 2 }, { id: a, priority: 2 }] }';
    const extra = 'display: { groups: [{ id: late, priority: 2 }, { id: top, priority: 0 }] }';
    expect(viewOf(game, '', { extra }).groups.map(({ id }) => id)).toEqual([
      'top',
      'z',
      'a',
      'late',
      'ten',
      'none',
    ]);
  });

  it('orders the fields of a group likewise, and reaches no further than their group', () => {
    const game = `${numbers('a', 'b', 'c', 'd', 'e')}display:
      groups: [{ id: x, priority: 0 }, { id: y, priority: 1 }]
      fields:
        a: { groups: [y] }
        c: { groups: [y], priority: 1 }
        b: { groups: [y], priority: 1 }
        d: { groups: [x], priority: 9 }
        e: { groups: [y], priority: 0 }`;
    const extra = `${numbers('f')}display: { fields: { f: { groups: [y], priority: 0 } } }`;
    expect(outline(viewOf(game, '', { extra }))).toEqual(['x: d', 'y: e extra:f c b a']);
  });
});

describe('overrides', () => {
  const game = `${numbers('a', 'b')}display:
    groups: [{ id: x, priority: 0 }, { id: y, priority: 1 }]
    fields: { a: { groups: [x], unit: ft }, b: { hidden: true } }
text: { groups.x.label: Ex, units.ft.short: ft }`;

  it("let a later pack change a group or a field's hints, and keep the earlier pack's text", () => {
    const extra = 'display: { groups: [{ id: x, priority: 2 }], fields: { a: { format: signed } } }';
    const view = viewOf(game, 'values: { "game:a": 5 }', { extra });
    expect(view.groups.map(({ label }) => label)).toEqual(['y', 'Ex']);
    expect(memberOf(view, 'a')).toMatchObject({ text: '+5 ft' });
  });

  it('let homebrew move, rename and hide', () => {
    const file = `homebrew:
      defaultLanguage: en
      rules: { display: { fields: { a: { hidden: true }, b: { groups: [y], visibility: primary, label: mine } } } }
      i18n: { en: { mine: Mine } }`;
    const view = viewOf(game, file);
    expect(outline(view)).toEqual(['x:', 'y: b']);
    expect(memberOf(view, 'b')?.label).toBe('Mine');
  });
});

describe('an actions group', () => {
  const END = 'steps: [{ id: end, kind: outcome }]';
  const pack = (groups: string) => `
tags: [attack, rest]
actions: [{ id: strike, tags: [attack], ${END} }, { id: nap, tags: [rest], ${END} }, { id: never, available: false, ${END} }]
contentTypes: { weapon: { carried: true, actions: [{ use: strike }] }, knack: {} }
content:
  - { id: axe, type: weapon, grants: [{ item: feint }] }
  - { id: bow, type: weapon, actions: [{ id: aim, tags: [attack], ${END} }] }
  - { id: feint, type: knack, actions: [{ use: strike }] }
display: { groups: [${groups}] }
text: { actions.strike.name: Strike, axe.name: Axe, bow.name: Bow, feint.name: Feint }`;
  const FILE = 'inventory: [{ id: w1, item: "game:axe" }, { id: w2, item: "game:bow" }]';
  const group = (where: string, more = '') =>
    `{ id: x, kind: actions, members: { type: action, where: "${where}" }${more} }`;
  const taken = (where: string) => outline(viewOf(pack(group(where)), FILE))[0];

  it('has a member for each listing, with what it belongs to', () => {
    expect(membersOf(viewOf(pack(group("'attack' in item.tags")), FILE), 'x')).toMatchObject([
      { id: 'game:strike', label: 'Strike', entry: 'w1', detail: 'Axe' },
      { id: 'game:strike', entry: 'w1', source: 'game:feint', detail: 'Feint' },
      { id: 'game:strike', entry: 'w2', detail: 'Bow' },
      { id: 'game:bow#aim', entry: 'w2' },
    ]);
  });

  it("shows its query a listing's id, entry and source", () => {
    expect(taken('item.id == @nap')).toBe('x: nap');
    expect(taken("item.id == 'game:bow#aim'")).toBe('x: bow#aim');
    expect(taken('!has(item.entry)')).toBe('x: nap');
    expect(taken('has(item.source) && item.source == @feint')).toBe('x: strike');
  });

  it('leaves the other listings to Other, but not those of a group that is out of view', () => {
    const others = (more: string) =>
      membersOf(viewOf(pack(group('has(item.entry)', more)), FILE), '#other-actions');
    for (const more of ['', ', showWhen: false', ', visibility: background']) {
      expect(others(more).map(({ id }) => id)).toEqual(['game:nap']);
    }
  });

  it('is in the compact view only when it is primary', () => {
    const compact = (more: string) =>
      outline(viewOf(pack(group('item.id == @nap', more)), FILE, { view: 'compact' }));
    expect([compact(''), compact(', visibility: primary')]).toEqual([[], ['x: nap']]);
  });
});

describe('the Other groups', () => {
  const pack = `${numbers('a', 'b', 'c')}
actions: [{ id: nap, steps: [{ id: end, kind: outcome }] }]
contentTypes: { gear: {} }
content: [{ id: rope, type: gear }]
display:
  groups: [{ id: x, priority: 99 }, { id: acts, kind: actions, members: { type: action, where: false } }]
  fields: { a: { groups: [nowhere] }, b: { groups: [acts] }, c: { hidden: true } }`;

  it('come last, with each field, action and item that has no group', () => {
    const view = viewOf(pack, 'features: [{ id: r, item: "game:rope" }]');
    expect(outline(view)).toEqual([
      'x:',
      'acts:',
      '#other-fields: a b',
      '#other-actions: nap',
      '#other-content: r',
    ]);
    expect(view.groups.slice(2).map(({ kind }) => kind)).toEqual(['fields', 'actions', 'content']);
  });

  it('are absent when they are empty', () => {
    expect(viewOf('')).toEqual({ headline: null, groups: [] });
  });
});
