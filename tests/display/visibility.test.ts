import { describe, expect, it } from 'vitest';
import { viewSummary } from '../../src/display/index.ts';
import { writtenCharacter, writtenRuleset } from '../support/written-pack.ts';
import { memberOf, membersOf, numbers, outline, viewOf } from './views.ts';

const PACK = `${numbers('ac', 'hp', 'top', 'pace', 'base', 'note', 'lost', 'helper', 'loose')}
display:
  groups:
    - { id: combat }
    - { id: summary, visibility: primary }
    - { id: books, visibility: background }
    - { id: empty, visibility: primary }
  fields:
    ac: { groups: [combat, summary] }
    hp: { groups: [combat], visibility: primary, with: [{ field: top, as: max }] }
    top: { groups: [combat], visibility: primary }
    pace: { groups: [summary], visibility: secondary }
    base: { groups: [combat], visibility: background }
    note: { groups: [books] }
    lost: { groups: [books], visibility: primary }
    helper: { groups: [summary], hidden: true }
    loose: { visibility: primary }`;

describe('visibility', () => {
  it("is a field's own, else its group's, else secondary", () => {
    const view = viewOf(PACK, '', { view: 'edit' });
    const of = (group: string) => membersOf(view, group).map(({ visibility }) => visibility);
    expect(of('combat')).toEqual(['secondary', 'primary', 'background']);
    expect(of('summary')).toEqual(['primary', 'secondary']);
    expect(of('books')).toEqual(['background', 'primary']);
  });

  it('keeps background fields, and background groups whole, out of the play view', () => {
    expect(outline(viewOf(PACK))).toEqual([
      'combat: ac hp',
      'summary: ac pace',
      'empty:',
      '#other-fields: loose',
    ]);
  });

  it('shows them in the edit view, but never a hidden field', () => {
    expect(outline(viewOf(PACK, '', { view: 'edit' }))).toEqual([
      'combat: ac hp base',
      'summary: ac pace',
      'books: note lost',
      'empty:',
      '#other-fields: loose',
    ]);
  });
});

describe('the compact view', () => {
  const compact = (pack: string, pins = {}) => outline(viewOf(pack, '', { view: 'compact', pins }));

  it('has every primary value outside background groups, and no empty group', () => {
    expect(compact(PACK)).toEqual(['combat: hp', 'summary: ac', '#other-fields: loose']);
  });

  it('has a value in each of its primary groups, else once, in its first', () => {
    const pack = `${numbers('a', 'b')}display:
      groups: [{ id: x }, { id: y }, { id: z, visibility: primary }, { id: last, visibility: primary }]
      fields: { a: { groups: [x, z, last], visibility: primary }, b: { groups: [y, x], visibility: primary } }`;
    expect(compact(pack)).toEqual(['x: b', 'z: a', 'last: a']);
  });

  it("has a primary companion whose field isn't there", () => {
    const pack = `${numbers('a', 'b')}display: { fields: { a: { with: [{ field: b, as: max }] }, b: { visibility: primary } } }`;
    expect(compact(pack)).toEqual(['#other-fields: b']);
  });

  it("doesn't repeat a companion that a tile in another group shows", () => {
    const pack = `${numbers('a', 'b')}display:
      groups: [{ id: x, visibility: primary }]
      fields: { a: { groups: [x], with: [{ field: b, as: max }] }, b: { visibility: primary } }`;
    expect(compact(pack)).toEqual(['x: a']);
  });

  it('takes any value that is pinned, but a hidden one', () => {
    const pins = { 'game:pace': true, 'game:base': true, 'game:note': true, 'game:helper': true };
    expect(compact(PACK, pins)).toEqual([
      'combat: hp base',
      'summary: ac pace',
      'books: note',
      '#other-fields: loose',
    ]);
  });

  it('loses an unpinned tile with its companions, unless they are pinned', () => {
    expect(compact(PACK, { 'game:hp': false, 'game:loose': false })).toEqual(['summary: ac']);
    expect(compact(PACK, { 'game:hp': false, 'game:top': true })[0]).toBe('combat: top');
  });

  it('is told of by each member of the play view', () => {
    const view = viewOf(PACK, '', { pins: { 'game:pace': true, 'game:hp': false } });
    expect(['ac', 'hp', 'pace'].map((id) => memberOf(view, id))).toMatchObject([
      { summaryKey: 'game:ac', inSummary: true, pin: 'game:ac', pinned: true },
      { pinned: false },
      { pinned: true },
    ]);
  });
});

describe('the token summary', () => {
  const PLAIN = `${numbers('a', 'b', 'c', 'd')}
contentTypes: { hex: {} }
content: [{ id: fear, type: hex }]
display:
  groups: [{ id: later, priority: 1 }, { id: never, priority: 0, showWhen: false }, { id: first, priority: 0 }]
  fields: { a: { groups: [first] }, b: { groups: [first], visibility: background }, c: { groups: [later] }, d: { groups: [never] } }`;

  function summary(pack: string, file = '', pins = {}) {
    const ruleset = writtenRuleset(pack);
    return viewSummary(ruleset, writtenCharacter(ruleset, file), undefined, { pins });
  }

  it('is the compact view where a pack has a primary hint', () => {
    expect(summary(PACK).groups).toEqual(viewOf(PACK, '', { view: 'compact' }).groups);
  });

  it('is the first group that applies where it has none, which pins still change', () => {
    expect(outline(viewOf(PLAIN, '', { view: 'compact' }))).toEqual([]);
    expect(outline(summary(PLAIN))).toEqual(['first: a']);
    expect(outline(summary(PLAIN, '', { 'game:a': false, 'game:c': true }))).toEqual(['later: c']);
    expect(memberOf(viewOf(PLAIN), 'a')).toMatchObject({ pinned: true });
  });

  it('has every applied entry', () => {
    const file = 'applied: [{ id: e1, source: "game:fear" }, { id: e2, source: "game:fear", active: false }]';
    expect(summary(PLAIN, file).applied).toMatchObject([
      { id: 'e1', active: true },
      { id: 'e2', active: false },
    ]);
  });
});
