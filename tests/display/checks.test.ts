import { describe, expect, it } from 'vitest';
import { checkHints } from '../../src/display/index.ts';
import { writtenPack, writtenRuleset } from '../support/written-pack.ts';

const MECHANICS = `
tags: [stat]
fields:
  a: { type: integer, tags: [stat] }
  b: { type: decimal }
  c: { type: integer, tags: [{ formula: "'stat'" }] }
  word: { type: string }
resultBands: { ladder: [{ id: good, when: roll.total > 0 }], rival: [{ id: win, when: roll.total > flags.target }] }
contentTypes:
  gear: { fields: { weight: { type: integer } }, state: { uses: { type: integer }, note: { type: string } } }
  hex: {}
content:
  - { id: wand, type: gear, state: { charges: { type: integer } } }
  - { id: fear, type: hex, state: { depth: { type: integer } } }
actions:
  - id: check
    params:
      stat: { type: id, of: field, where: "'stat' in item.tags" }
      aim: { type: enum, values: [high] }
      dc: { type: integer, min: 1, max: 30 }
      tool: { type: id, of: gear }
      sure: { type: boolean }
    steps: [{ id: end, kind: outcome }]
`;

function problems(display: string) {
  const yaml = `${MECHANICS}display: { ${display} }`;
  return checkHints(writtenPack(yaml), writtenRuleset(yaml));
}

const field = (hints: string, others = '') => `fields: { a: { ${hints} }, ${others} }`;
const roll = (params: string) => field(`rolls: [{ action: check, params: { ${params} } }]`);
const state = (hints: string) => `types: { gear: { state: { ${hints} } } }`;
const ACTIONS = 'groups: [{ id: acts, kind: actions, members: { type: action } }]';

describe('hints that are right', () => {
  it.each([
    roll('stat: a, aim: high, dc: 30, tool: wand, sure: true'),
    roll('stat: c'),
    field('with: [{ field: b, as: max }, { field: c, as: modifier }, { field: word, as: detail }]'),
    field('format: { bands: ladder }'),
    `groups: [{ id: x }, { id: y, kind: content, members: { type: gear } }], ${field('groups: [x]')}`,
    state('charges: { with: [{ key: uses, as: max }, { key: note, as: detail }] }'),
    'types: { gear: { fields: { weight: { unit: lb } } } }',
  ])('raise nothing: %s', (display) => expect(problems(display)).toEqual([]));

  it("may be for a dependency's fields, groups and types", () => {
    const extra = `display: { ${field('groups: [x]')}, ${state('uses: { priority: 0 }')} }`;
    const ruleset = writtenRuleset(`${MECHANICS}display: { groups: [{ id: x }] }`, extra);
    expect(checkHints(writtenPack(extra, 'extra', ['game']), ruleset)).toEqual([]);
  });
});

describe('hints that are wrong', () => {
  it.each([
    [field('groups: [nowhere]'), 'fields/a/groups/0', 'not a display group'],
    [`${ACTIONS}, ${field('groups: [acts]')}`, 'fields/a/groups/0', 'a group of actions'],
    ['groups: [{ id: x, members: { type: gear } }]', 'groups/0/members/type', '"field"'],
    ['groups: [{ id: x, kind: actions, members: { type: gear } }]', 'groups/0/members/type', '"action"'],
    [
      'groups: [{ id: x, kind: content, members: { type: field } }]',
      'groups/0/members/type',
      'a content type',
    ],
    [roll('nope: 1'), 'fields/a/rolls/0/params/nope', 'no parameter "nope"'],
    [roll('aim: low'), 'fields/a/rolls/0/params/aim', 'one of high'],
    [roll('dc: 1.5'), 'fields/a/rolls/0/params/dc', 'a whole number'],
    [roll('dc: 0'), 'fields/a/rolls/0/params/dc', 'at least 1'],
    [roll('dc: 31'), 'fields/a/rolls/0/params/dc', 'at most 30'],
    [roll('sure: 1'), 'fields/a/rolls/0/params/sure', 'true or false'],
    [roll('stat: b'), 'fields/a/rolls/0/params/stat', "'stat' in item.tags"],
    [roll('tool: fear'), 'fields/a/rolls/0/params/tool', 'an item of the type'],
    [field('with: [{ field: nope, as: detail }]'), 'fields/a/with/0', 'not declared'],
    [field('with: [{ field: a, as: detail }]'), 'fields/a/with/0', 'its own companion'],
    [field('with: [{ field: word, as: max }]'), 'fields/a/with/0', '"game:word" is not numeric'],
    [
      'fields: { word: { with: [{ field: a, as: modifier }] } }',
      'fields/word/with/0',
      '"game:word" is not numeric',
    ],
    [field('with: [{ field: b, as: max }, { field: c, as: max }]'), 'fields/a/with/1', 'two companions'],
    [field('with: [{ field: b, as: max }]', 'b: { hidden: true }'), 'fields/a/with/0', 'is hidden'],
    [
      field('with: [{ field: b, as: max }]', 'b: { with: [{ field: c, as: max }] }'),
      'fields/a/with/0',
      'companions of its own',
    ],
    [field('hidden: true, with: [{ field: b, as: max }]'), 'fields/a/with', "can't have companions"],
    ['types: { nope: {} }', 'types/nope', 'not a content type'],
    ['types: { gear: { fields: { nope: {} } } }', 'types/gear/fields/nope', 'no item field'],
    [state('depth: {}'), 'types/gear/state/depth', 'state key "depth"'],
    [state('uses: { with: [{ key: depth, as: max }] }'), 'types/gear/state/uses/with/0', 'not declared'],
    [state('uses: { with: [{ key: note, as: max }] }'), 'types/gear/state/uses/with/0', 'not numeric'],
  ])('are errors: %s', (display, path, cause) => {
    expect(problems(display)).toEqual([
      { severity: 'error', path: `/rules/display/${path}`, message: expect.stringContaining(cause) },
    ]);
  });

  it.each([
    [field('format: { bands: rival }'), '`flags`'],
    ['fields: { word: { format: { bands: ladder } } }', 'not numeric'],
    [field('input: { min: 2, max: 1 }'), 'No value'],
  ])('or warnings: %s', (display, cause) => {
    expect(problems(display)).toMatchObject([
      { severity: 'warning', message: expect.stringContaining(cause) },
    ]);
  });
});
