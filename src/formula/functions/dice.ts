import { extremeTotal } from '../dice/totals.ts';
import { Dice, diceCount, diceOf } from '../dice/value.ts';
import { asDice, asInt } from '../values.ts';
import { argument, ofOne, signature, type FunctionTable } from './definition.ts';

/** The functions that look inside a dice value without rolling it. */
export const DICE_FUNCTIONS: FunctionTable = {
  maxOf: ofOne(['dice'], 'int', (value) => extremeTotal(asDice(value), 'highest')),
  minOf: ofOne(['dice'], 'int', (value) => extremeTotal(asDice(value), 'lowest')),
  countOf: ofOne(['dice'], 'int', (value) => asDice(value).terms[0]?.count ?? 0),
  dieOf: {
    arity: [1, 2],
    check: signature([['dice'], ['int']], 'dice'),
    compile(call, compiler) {
      const dice = compiler.compile(argument(call, 0));
      const count = compiler.compile(call.args[1] ?? { type: 'int', value: 1 });
      return (env, each) => {
        const [first] = asDice(dice(env, each)).terms;
        const wanted = diceCount(asInt(count(env, each)));
        return first ? diceOf(wanted, first) : new Dice([], 0);
      };
    },
  },
};
