import { describe, expect, it } from 'vitest';
import { neverThrow } from '../../src/engine/index.ts';
import { readCorpus } from './corpus.ts';
import { Fuzzer, targetsOf } from './fuzzer.ts';
import { expectForeseen } from './oracle.ts';

const faultsOf = ({ faults }: Fuzzer) =>
  [...faults].map(([fault, { number }]) => `input ${number}: ${fault}`);

describe('mutated input', () => {
  it('makes nothing throw or hang', () => {
    // Without the official cases, so that the inputs are the same on every machine.
    const fuzzer = new Fuzzer(targetsOf(readCorpus({ official: false })));
    fuzzer.run(0, 5000);
    expect(faultsOf(fuzzer), 'npm run fuzz -- --own --show NUMBER').toEqual([]);
    for (const [kind, { inputs, accepted }] of fuzzer.counts) {
      expect(accepted, `accepted ${kind}`).toBeGreaterThan(0);
      expect(accepted, `accepted ${kind}`).toBeLessThan(inputs);
    }
  });
});

describe('the fuzzer', () => {
  const throwing = () => JSON.parse('null').length;
  it.each([
    ['a throw', throwing, /Cannot read/],
    [
      'an error that the engine made of a throw',
      () => neverThrow(throwing, (errors) => expectForeseen('it', errors)),
      /fell back/,
    ],
    ['a write to what all objects share', () => Reflect.set(Object.prototype, 'polluted', true), /built-in/],
    [
      'a hang',
      () => {
        for (;;);
      },
      /hang/,
    ],
  ])('notices %s', (what, run, expected) => {
    const fuzzer = new Fuzzer([{ kind: 'test', make: () => null, run }], what === 'a hang' ? 50 : undefined);
    fuzzer.run(0, 1);
    expect(faultsOf(fuzzer)).toEqual([expect.stringMatching(expected)]);
  });
});
