import { parse as parseCel } from '@marcbachmann/cel-js';
import { compile as compileMath } from 'mathjs';
import { compileFormula, parseFormula, plainValue } from '../src/formula/index.ts';
import { seededBelow } from '../tests/support/player.ts';
import { duration, race, type Row } from './measuring.ts';

/**
 * Each formula as OCF writes it, then as CEL and mathjs do where that differs. CEL has no `floor`, `min` or
 * `max`, so it gets the cheapest arithmetic that gives the same result.
 */
const FORMULAS = [
  { ocf: 'floor((str - 10) / 2)', cel: 'str / 2 - 5' },
  { ocf: '10 + dex + shield' },
  { ocf: '8 + proficiency + wis' },
  { ocf: '2 + floor((level - 1) / 4)', cel: '2 + (level - 1) / 4' },
  { ocf: 'level * (5 + con) + 3' },
  { ocf: 'dex + (trained ? proficiency : 0)' },
  { ocf: 'armor + min(dex, 2)', cel: 'armor + (dex < 2 ? dex : 2)' },
  { ocf: 'max(1, level + wis)', cel: 'level + wis > 1 ? level + wis : 1' },
  { ocf: 'str * 15' },
  { ocf: 'hp <= 0' },
  { ocf: 'hp > 0 && hp * 2 <= hpMax', math: 'hp > 0 and hp * 2 <= hpMax' },
  { ocf: 'level >= 17 ? 4 : level >= 11 ? 3 : level >= 5 ? 2 : 1' },
  { ocf: 'ceil(level / 2)', cel: '(level + 1) / 2' },
  { ocf: 'load > str * 10 ? speed - 20 : load > str * 5 ? speed - 10 : speed' },
  { ocf: '!trained || level < 3', math: 'not trained or level < 3' },
  { ocf: 'hpMax - hp' },
  { ocf: 'level % 4 == 0' },
  { ocf: "size == 'large' ? 2 : 1", math: 'equalText(size, "large") ? 2 : 1' },
  { ocf: '10 + wis + (trained ? proficiency * 2 : 0)' },
  { ocf: '(str >= 13 || dex >= 1) && level >= 4', math: '(str >= 13 or dex >= 1) and level >= 4' },
];

function inputsFrom(seed: number) {
  const below = seededBelow(seed);
  return {
    ...{ str: 3 + below(18), dex: below(8) - 2, con: below(8) - 2, wis: below(8) - 2 },
    ...{ level: 1 + below(20), proficiency: 2 + below(5), trained: below(2) === 1 },
    ...{ armor: 11 + below(6), shield: 2 * below(2), hp: below(60), hpMax: 60 + below(40) },
    ...{ load: below(200), speed: 25 + 5 * below(3), size: ['small', 'medium', 'large'][below(3)] },
  };
}

const INPUTS = Array.from({ length: 64 }, (_, seed) => inputsFrom(seed));
const TYPES = { number: 'integer', boolean: 'boolean', string: 'string' };
const FIELDS = Object.entries(INPUTS[0]).map(([id, value], index) => ({
  id,
  type: TYPES[typeof value],
  index,
}));
const SCOPE = { field: (name) => FIELDS.find(({ id }) => id === name), fields: () => FIELDS };

const asCel = ([key, value]) => [key, typeof value === 'number' ? BigInt(value) : value];

/** Each language's compiled formulas, and the inputs in the form that it reads fastest. */
function contestants() {
  const environmentOf = (values) => ({ roots: {}, field: ({ index }) => values[index] });
  return [
    {
      compiled: FORMULAS.map(({ ocf }) => compileFormula(parseFormula(ocf), SCOPE)),
      inputs: INPUTS.map((input) => environmentOf(Object.values(input))),
    },
    {
      compiled: FORMULAS.map(({ ocf, cel = ocf }) => parseCel(cel)),
      inputs: INPUTS.map((input) => Object.fromEntries(Object.entries(input).map(asCel))),
    },
    {
      compiled: FORMULAS.map(({ ocf, math = ocf }) => compileMath(math).evaluate),
      inputs: INPUTS.map((input) => new Map(Object.entries(input))),
    },
  ];
}

function checkAgreement(all): void {
  for (const [at, { ocf }] of FORMULAS.entries()) {
    const results = all.map(({ compiled, inputs }) =>
      inputs.map((input) => plainValue(compiled[at](input))).join(),
    );
    if (new Set(results).size > 1) throw new Error(`The languages disagree on ${ocf}`);
  }
}

const evaluatingAll =
  ({ compiled, inputs }) =>
  () => {
    let truthy = 0;
    for (const input of inputs) for (const formula of compiled) if (formula(input)) truthy++;
    return truthy;
  };

export function formulaRows(): Row[] {
  const all = contestants();
  checkAgreement(all);
  const [ours, cel, math] = race(all.map(evaluatingAll)).map((ms) => ms / INPUTS.length);
  return [
    {
      work: '20 formulas: the faster of cel-js and mathjs / ours',
      measured: `${duration(cel)}, ${duration(math)} / ${duration(ours)}`,
      figure: Math.min(cel, math) / ours,
      unit: 'x',
      least: 3,
    },
  ];
}
