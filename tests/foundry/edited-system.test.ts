import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { expandObject, ForcedDeletion, ForcedReplacement, merged } from '../../preview/shared/index.ts';
import { characterShape, shapeProblems } from '../../src/engine/index.ts';
import { castToText, moveBarsToValues } from '../../src/foundry/core/edits/before-cleaning.ts';
import { changedPart, editedSystem, Misfit } from '../../src/foundry/core/edits/edited-system.ts';
import { plainEdit } from '../../src/foundry/core/edits/operators.ts';
import { carryOver } from '../../src/foundry/core/mapping/carry-over.ts';
import * as mapping from '../../src/foundry/core/mapping/index.ts';
import { withBothEdits } from '../../src/foundry/core/writer/both-texts.ts';

const { ACTOR_SYSTEM, EFFECT_SYSTEM, ITEM_SYSTEM, findDamage, readStored, toDocuments, toFile } = mapping;

const FILE = {
  specVersion: '0.4.1',
  id: 'hero',
  packs: [{ id: 'game', version: '1.0.0' }],
  values: { 'game:hp.now': 7, 'game:gold': 1 },
  extensions: { 'org.example.app': { a: 1 } },
  features: [
    {
      id: 'class',
      item: 'game:mage',
      state: { level: 1, lit: true },
      grants: { 'game:ward.big': { state: { uses: 2 } } },
    },
  ],
  applied: [{ id: 'tired', source: 'game:tired', state: { level: 1 } }],
};

function documents() {
  const { system, items, effects } = toDocuments(FILE);
  return { system, items: [{ ...items[0], _id: 'item' }], effects: [{ ...effects[0], _id: 'effect' }] };
}

const KEYS = { actor: ACTOR_SYSTEM, item: ITEM_SYSTEM, effect: EFFECT_SYSTEM };
const holderIn = (source, kind) =>
  ({ actor: source, item: source.items[0], effect: source.effects[0] })[kind];

/** The documents after an update of one of them, which is sent on as Foundry would merge it. */
function updated(kind, update, whole = false) {
  const source = documents();
  const holder = holderIn(source, kind);
  const part = plainEdit(expandObject(update)).system;
  moveBarsToValues(part);
  const system = editedSystem(KEYS[kind], holder.system, part, whole);
  holder.system = merged(holder.system, expandObject(changedPart(holder.system, system)));
  expect(holder.system).toEqual(system);
  return source;
}
const fileAfter = (...given) => toFile(readStored(updated(...given)));

describe('an update from outside', () => {
  it.each([
    [{ 'system.values.game:hp.now': 3 }, { 'game:hp.now': 3, 'game:gold': 1 }],
    [{ 'system.values.game:hp~now': '3' }, { 'game:hp.now': 3, 'game:gold': 1 }],
    [{ 'system.bars.game:hp~now.value': 3 }, { 'game:hp.now': 3, 'game:gold': 1 }],
    [{ 'system.bars.game:hp.now': { value: 3, max: 9 } }, { 'game:hp.now': 3, 'game:gold': 1 }],
    [{ 'system.values.game:hp': castToText({ now: 3 }) }, { 'game:hp.now': 3, 'game:gold': 1 }],
    [{ system: { values: { 'game:a.b': ['x'] } } }, { ...FILE.values, 'game:a.b': ['x'] }],
    [{ 'system.values.-=game:hp.now': null }, { 'game:gold': 1 }],
    [
      { 'system.values.game:hp.max': 9, 'system.values.-=game:hp.now': null },
      { 'game:hp.max': 9, 'game:gold': 1 },
    ],
    [
      { 'system.values.game:a.b.c': 9, 'system.values.-=game:a.b.d': null },
      { ...FILE.values, 'game:a.b.c': 9 },
    ],
    [{ 'system.values.game:gold': new ForcedDeletion() }, { 'game:hp.now': 7 }],
    [{ 'system.values': new ForcedReplacement({ 'game:gold': 5 }) }, { 'game:gold': 5 }],
    [{ 'system.==values': { 'game:gold': 5 } }, { 'game:gold': 5 }],
  ])('of values, as %j, is made', (update, values) => {
    expect(fileAfter('actor', update)).toEqual({ ...FILE, values });
  });

  it('reaches into JSON text, and leaves the rest of it', () => {
    const [copy] = FILE.features;
    const copyAfter = (update) => fileAfter('item', update).features[0];
    expect(copyAfter({ 'system.state.level': 2 })).toEqual({ ...copy, state: { level: 2, lit: true } });
    expect(copyAfter({ 'system.state.-=lit': null }).state).toEqual({ level: 1 });
    expect(copyAfter({ 'system.grants.game:ward.big.state.uses': 0 }).grants).toEqual({
      'game:ward.big': { state: { uses: 0 } },
    });
    expect(fileAfter('actor', { 'system.extensions.org.example.app.b': 2 }).extensions).toEqual({
      'org.example.app': { a: 1, b: 2 },
    });
  });

  it.each([
    [{ 'system.choices': '{' }, 'system.choices: NotJson'],
    [{ 'system.packs.0.version': '2.0.0' }, 'system.packs: PartOfList'],
    [{ 'system.specVersion': { a: 1 } }, 'system.specVersion: WrongType'],
    [{ system: 'text' }, 'system: WrongType'],
    [{ system: null }, 'system: WrongType'],
    [{ 'system.values': null }, 'system.values: WrongType'],
  ])('as %j is refused with its key', (update, message) => {
    expect(() => updated('actor', update)).toThrow(message);
  });

  it('of any shape is refused, or leaves a character, or has damage whose dropping leaves one', () => {
    const names = [
      'game:hp.now',
      'game:hp~now',
      'game:gold',
      'level',
      'state',
      'game:ward.big',
      'org.example.app',
      '0',
      '__proto__',
      'x y',
    ];
    const marked = (keys) =>
      fc.tuple(fc.constantFrom('', '', '', '-=', '=='), fc.constantFrom(...keys)).map((two) => two.join(''));
    const { part } = fc.letrec((tie) => ({
      part: fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom(
          null,
          2,
          -1,
          0.5,
          true,
          '',
          '{',
          '3',
          'null',
          '"a"',
          '{"level":2}',
          '[]',
          'game:other',
          new ForcedDeletion(),
        ),
        fc.array(tie('part'), { maxLength: 2 }),
        fc.dictionary(marked(names), tie('part'), { maxKeys: 2, noNullPrototype: true }),
        tie('part').map((inner) => new ForcedReplacement(inner)),
      ),
    }));
    const edits = fc
      .constantFrom('actor', 'item', 'effect')
      .chain((kind) =>
        fc.tuple(
          fc.constant(kind),
          fc.dictionary(marked(Object.keys(KEYS[kind])), part, { maxKeys: 2, noNullPrototype: true }),
          fc.constantFrom(false, false, false, true),
        ),
      );
    const seen = { refused: 0, made: 0, damaged: 0 };

    function check([kind, system, whole]) {
      let source;
      try {
        source = updated(kind, { system }, whole);
      } catch (error) {
        if (!(error instanceof Misfit)) throw error;
        return void seen.refused++;
      }
      const { damage } = findDamage(source);
      seen[damage.length > 0 ? 'damaged' : 'made']++;
      for (const { documentName, key, blank } of damage) {
        expect(documentName).toBe({ actor: 'Actor', item: 'Item', effect: 'ActiveEffect' }[kind]);
        const holder = holderIn(source, kind);
        if (blank === undefined) source[`${kind}s`] = [];
        else if (holder) holder.system = merged(holder.system, expandObject({ [key]: blank }));
      }
      const file = { id: 'hero', ...toFile(readStored(source)) };
      const withGame =
        file.packs.length > 0 ? file : { ...file, packs: FILE.packs, specVersion: FILE.specVersion };
      expect(shapeProblems(characterShape, withGame)).toEqual([]);
    }
    fc.assert(fc.property(edits, check), { seed: 12, numRuns: 800 });
    expect(Math.min(...Object.values(seen))).toBeGreaterThan(60);
  });
});

it('names each damaged document and key, and keeps their text in the file', () => {
  const source = documents();
  source.items[0].system.state = '[object Object]';
  source.system.values['game:hp'] = '{"now":3}';
  const { damage, file } = findDamage(source);
  expect(damage).toMatchObject([
    { documentName: 'Item', id: 'item', key: 'state' },
    { documentName: 'Actor', key: 'values.game:hp' },
  ]);
  expect(file.features[0].state).toBe('[object Object]');
});

it('carries a change over to a file, and leaves what has changed there since', () => {
  const to = {
    ...FILE,
    packs: [{ id: 'game', version: '2.0.0' }],
    values: { 'game:hp.now': 9, 'game:coins': 1 },
  };
  const now = { ...FILE, values: { ...FILE.values, 'game:hp.now': 2 }, applied: [] };
  expect(carryOver(FILE, to, now)).toEqual({
    ...to,
    values: { 'game:hp.now': 2, 'game:coins': 1 },
    applied: [],
  });
});

it.each([
  ['a\nb\nc', 'A\nb\nc', 'a\nb\nC', 'A\nb\nC'],
  ['a\nb\nc', 'a\nb\nC', 'A\nb\nc', 'A\nb\nC'],
  ['a\nb', 'a\nb one', 'a\nb two', 'a\nb one\nb two'],
  ['a', 'a\none', 'a\ntwo', 'a\none\ntwo'],
  ['', 'one', 'two', 'one\ntwo'],
  ['a', '', 'a two', 'a two'],
])('keeps both edits of %j: %j and %j', (original, saved, typed, both) => {
  expect(withBothEdits(original, saved, typed)).toBe(both);
});
