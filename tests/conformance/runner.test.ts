import { describe, expect, it } from 'vitest';
import { KEEPER, LANTERN, renamed } from '../support/lantern-pack.ts';
import { scratchFolder } from '../support/scratch.ts';
import { findCases } from './cases.ts';

const CASE = 'call: computeSheet\npacks: [{ path: ../../../lantern }]\n';

function differencesOf(files) {
  const test = renamed(
    { 'case.yaml': CASE, 'character.yaml': KEEPER, ...files },
    (it) => `cases/sheets/one/${it}`,
  );
  const [only] = findCases(scratchFolder({ ...renamed(LANTERN, (it) => `lantern/${it}`), ...test }));
  return only.run().differences.join('\n');
}

describe('the conformance runner', () => {
  it('passes a case whose listed outputs are right', () => {
    expect(differencesOf({ 'expected.yaml': 'values: { "lantern:light": { value: 11, base: 6 } }' })).toBe(
      '',
    );
  });

  it.each([
    [
      'a wrong value',
      { 'expected.yaml': 'values: { "lantern:light": { value: 12 } }' },
      /expected 12, got 11/,
    ],
    [
      'a field that is not there',
      { 'expected.yaml': 'values: { "lantern:dark": { value: 1 } }' },
      /got nothing/,
    ],
    ['a list that is not exact', { 'expected.yaml': 'effects: []' }, /^effects: expected \[\]/],
    ['an unknown expectation', { 'expected.yaml': 'valeus: {}' }, /unknown key valeus/],
    [
      'an unknown input',
      { 'case.yaml': `${CASE}input: { strict: true }`, 'expected.yaml': 'errors: []' },
      /unknown key strict/,
    ],
    ['an unknown call', { 'case.yaml': 'call: levelUp' }, /levelUp is unknown/],
    ['no expectation', {}, /no expected.yaml/],
    [
      'a labelled error that is absent',
      { 'expected.model-labelled.yaml': 'errors: [{ code: unknown-id }]' },
      /to include/,
    ],
  ])('fails a case with %s', (_, files, difference) => {
    expect(differencesOf(files)).toMatch(difference);
  });

  it('fails a formula case that gives a value where an error is due, and the reverse', () => {
    const cases = `cases:
      - { name: a, evaluate: '1 + 1', error: overflow }
      - { name: b, evaluate: '1 / 0', value: 0 }
      - { name: c, evaluate: '4 / 2', value: 2, valueType: int }`;
    const found = findCases(scratchFolder({ 'cases/formulas/some.yaml': cases }));
    expect(found.map((test) => test.run().differences[0])).toEqual([
      'error: expected "overflow", got nothing',
      'error: expected nothing, got "division-by-zero"',
      'valueType: expected "int", got "decimal"',
    ]);
  });
});
