import { describe, expect, it } from 'vitest';
import { expandReleases, type PackRelease } from '../../src/engine/index.ts';
import { checkRules } from '../../src/sources/checks/index.ts';
import { addOn, inlinePack, loaded } from '../support/inline-packs.ts';
import { readPackFolder, realPackFolders } from '../support/packs.ts';

function problemsOf(...releases: PackRelease[]) {
  const expanded = expandReleases(releases).releases;
  return checkRules(expanded.at(-1), loaded(...expanded));
}

const game = inlinePack(`
rules:
  tags: [damage.fire, spell]
  fields:
    hp: { type: integer, input: true }
    resists: { type: set, of: tag, members: { under: [damage] } }
  links: { pet: { fields: {} } }
  contentTypes:
    gear: { fields: { size: { type: enum, values: [small] }, weight: { type: integer, min: 0 }, part: { type: id, of: gear } } }
    weapon: { fields: { damage: { type: dice, required: true } }, copies: { max: 0 } }
  actions: [{ id: make, steps: [{ id: ask, kind: choice, options: [{ id: a }] }] }]
  creation: [{ id: pet, action: make }]
content: [{ id: axe, type: weapon, fields: { damage: 1d8 } }]
`);

const rules = (yaml: string) => `rules: { ${yaml} }`;
const item = (yaml: string) => `content: [{ id: it, type: gear, ${yaml} }]`;
const action = (yaml: string) => rules(`actions: [{ id: it, ${yaml} }]`);
const change = (yaml: string) => action(`steps: [{ id: it, kind: changes, changes: [{ ${yaml} }] }]`);
const script = (yaml: string) => `upgrades: [{ ${yaml}, steps: [{ op: removeField, field: hp }] }]`;

// prettier-ignore
const FAULTS = [
  ['an unknown type in `of`', rules('fields: { it: { type: set, of: none } }'), '/rules/fields/it/of', 'names no content type'],
  ['an undeclared tag', item('tags: [damage, frost]'), '/content/0/tags/1', 'not declared'],
  ["a stranger's exclusivity group", item("choices: [{ id: it, unique: 'other:feats', from: { type: gear } }]"), '/content/0/choices/0/unique', 'not a dependency'],
  ['an undeclared item field', item('fields: { cost: 1 }'), '/content/0/fields/cost', 'not a field'],
  ['an item field of the wrong type', item('fields: { size: huge }'), '/content/0/fields/size', 'one of small'],
  ['an item field out of bounds', item('fields: { weight: -1 }'), '/content/0/fields/weight', 'at least 0'],
  ['a missing required field', 'content: [{ id: it, type: weapon }]', '/content/0', '"damage" is missing'],
  ['a default of the wrong type', rules('fields: { it: { type: integer, default: many } }'), '/rules/fields/it/default', 'type integer'],
  ['a granted tag outside `members`', item('effects: [{ target: resists, op: grant, value: { tag: spell } }]'), '/content/0/effects/0/value/tag', 'outside'],
  ['a loop of fields', rules('fields: { a: { type: integer, formula: b }, b: { type: integer, formula: a + hp } }'), '/rules/fields/a', 'a → b → a'],
  ['a field that sums itself', rules('fields: { a: { type: integer, formula: "sumFields(f.value)" } }'), '/rules/fields/a', 'a → a'],
  ['a field ID that starts with a root', rules('fields: { roll.bonus: { type: integer } }'), '/rules/fields/roll.bonus', '"roll"'],
  ['a field ID with a reserved word', rules('fields: { spells.return: { type: integer } }'), '/rules/fields/spells.return', 'reserved'],
  ['a field named by a number', rules('fields: { it: { type: integer, nameFrom: hp } }'), '/rules/fields/it/nameFrom', 'not a string'],
  ['a copy named by no state key', item('nameFrom: label'), '/content/0/nameFrom', 'not a string state key'],
  ['a state key that every copy has', item('state: { quantity: { type: integer } }'), '/content/0/state/quantity', 'every copy'],
  ['a computed value that is a state key', item('state: { a: { type: integer } }, computed: { a: { type: integer, formula: 1 } }'), '/content/0/computed/a', 'already'],
  ['a choice ID used twice', item('choices: [&it { id: it, from: { type: gear } }, *it]'), '/content/0/choices/1/id', 'twice'],
  ['an option added by the rules', rules('effects: [{ target: { choices: [spell] }, op: option, value: { id: it } }]'), '/rules/effects/0/op', 'Only content'],
  ['a grant into a number', item('effects: [{ target: hp, op: grant, value: { tag: spell } }]'), '/content/0/effects/0/target', 'not a set'],
  ['tags on an effect on a field', item('effects: [{ target: hp, op: add, value: 1, tags: [spell] }]'), '/content/0/effects/0/tags', 'on rolls'],
  ['more standard copies than their type allows', rules('standardCopies: [{ type: weapon }]'), '/rules/standardCopies/0', 'at most 0'],
  ['a link field that starts another', rules('links: { it: { fields: { heat: { type: integer }, heat.max: { type: integer } } } }'), '/rules/links/it/fields/heat', 'heat.max'],
  ["a role's field that its pack lacks", action('participants: { foe: { fields: { hp: { type: boolean } } } }, steps: []'), '/rules/actions/0/participants/foe/fields/hp', 'no boolean field'],
  ['a split of no roll', change('type: adjust, field: hp, by: 1, split: { roll: none, by: damage }'), '/rules/actions/0/steps/0/changes/0/split/roll', 'no roll step'],
  ['an added item that is not there', change(`type: addItem, entry: { item: "'none'" }`), '/rules/actions/0/steps/0/changes/0/entry/item', 'names no content'],
  ["an offer's undeclared parameter", rules('followUps: [{ id: it, while: true, create: { link: pet, start: pet, params: { size: 1 } } }]'), '/rules/followUps/0/create/params/size', 'no parameter'],
  ["another pack's script", script('pack: game, from: 0.1.0, to: 1.0.0'), '/upgrades/0/pack', 'is for game'],
  ['a script to a future version', script('pack: extra, from: 1.0.0, to: 2.0.0'), '/upgrades/0/to', 'later than'],
];

// prettier-ignore
const WARNINGS = [
  ['a decimal with seven places', item('effects: [{ target: hp, op: multiply, value: hp * 0.1234567 }]'), '/content/0/effects/0/value', 'six places'],
  ['a random start that would pause', rules('creation: [{ id: it, action: make, random: true }]'), '/rules/creation/0', '"ask" of game:make'],
  ['an outcome without declared results', action(`steps: [{ id: it, kind: outcome, result: "'done'" }]`), '/rules/actions/0', 'no `results`'],
  ['a reference to content of another type', item('fields: { part: axe }'), '/content/0/fields/part', 'not game:gear'],
  ['suppressing nothing', item('suppress: [none]'), '/content/0/suppress/0', 'no effect'],
];

describe("the validator's checks of rules and content", () => {
  it.each(FAULTS)('refuses %s', (_, yaml, path, words) => {
    expect(problemsOf(game, addOn(yaml))).toEqual([
      { severity: 'error', path, message: expect.stringContaining(words) },
    ]);
  });

  it.each(WARNINGS)('warns of %s', (_, yaml, path, words) => {
    expect(problemsOf(game, addOn(yaml))).toEqual([
      { severity: 'warning', path, message: expect.stringContaining(words) },
    ]);
  });

  it('refuses a local reference that two dependencies have', () => {
    const other = inlinePack('rules: { contentTypes: { gear: {} } }', { id: 'other' });
    const both = addOn(item('tags: []'), { dependencies: { game: '*', other: '*' } });
    expect(problemsOf(game, other, both)).toMatchObject([
      { path: '/content/0/type', message: expect.stringContaining('ambiguous') },
    ]);
  });

  it.each(['packs/starter', ...realPackFolders()])('finds nothing in %s', (folder) => {
    expect(problemsOf(readPackFolder(folder))).toEqual([]);
  });
});
