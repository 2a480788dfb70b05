import { catchErrors } from '../../errors.ts';
import type { Change } from '../../shapes/change.ts';
import type { Allocation, AllocationField, Amounts } from '../output.ts';

/** What an amount costs a field. */
export type Cost = (field: AllocationField, amount: number) => number;

/** Picks one of some fields at random. */
export type DrawField = (among: AllocationField[]) => AllocationField | undefined;

/** One of the two ways in which an allocate step hands out amounts. */
export interface Allotment {
  /** What a pause shows. */
  describe(): Allocation;
  /** Why the amounts of some offered fields don't fit, if they don't. */
  problem(given: readonly Given[]): string | undefined;
  drawn(draw: DrawField): Amounts;
  /** Whether an amount changes anything. */
  matters(amount: number): boolean;
  change(field: string, amount: number): Change;
}

/** An amount for an offered field. */
export interface Given {
  field: AllocationField;
  amount: number;
}

const MAX_LISTED_COST = 100;

function listedCosts(field: AllocationField, budget: number, cost: Cost): number[] {
  const costs = [0];
  const last = Math.min(field.limit ?? budget, MAX_LISTED_COST);
  catchErrors(
    () => {
      while (costs.length <= last) costs.push(cost(field, costs.length));
    },
    () => undefined,
  );
  return costs;
}

/** Spending a budget across fields. */
export function spending(
  fields: AllocationField[],
  budget: number,
  spend: 'all' | 'upTo',
  costOf: Cost,
): Allotment {
  const cost: Cost = (field, amount) => (amount === 0 ? 0 : costOf(field, amount));
  return {
    describe: () => ({
      fields: fields.map((field) => ({ ...field, costs: listedCosts(field, budget, cost) })),
      budget,
      spend,
    }),
    problem(given) {
      const outside = given.find(({ field, amount }) => amount < 0 || amount > (field.limit ?? Infinity));
      if (outside) return `${outside.field.id} cannot take ${outside.amount}`;
      const total = given.reduce((sum, { field, amount }) => sum + cost(field, amount), 0);
      const fits = spend === 'all' ? total === budget : total <= budget;
      return fits ? undefined : `the amounts cost ${total} of a budget of ${budget}`;
    },
    drawn(draw) {
      const amounts = new Map<string, number>();
      const nextUnit = (field: AllocationField) => {
        const amount = amounts.get(field.id) ?? 0;
        return amount < (field.limit ?? Infinity) ? cost(field, amount + 1) - cost(field, amount) : 0;
      };
      for (let left = budget; left > 0;) {
        const field = draw(fields.filter((each) => nextUnit(each) > 0 && nextUnit(each) <= left));
        if (!field) break;
        left -= nextUnit(field);
        amounts.set(field.id, (amounts.get(field.id) ?? 0) + 1);
      }
      return Object.fromEntries(amounts);
    },
    matters: (amount) => amount !== 0,
    change: (field, by) => ({ type: 'adjust', field, by }),
  };
}

const inOrder = (numbers: number[]) => numbers.toSorted((a, b) => a - b).join();

/** Giving each of some values to a different field. */
export function assigning(fields: AllocationField[], values: number[]): Allotment {
  return {
    describe: () => ({ fields, values }),
    problem: (given) =>
      inOrder(given.map(({ amount }) => amount)) === inOrder(values)
        ? undefined
        : `each of the values ${values.join(', ')} must be used once`,
    drawn(draw) {
      const amounts = new Map<string, number>();
      for (const value of values) {
        const field = draw(fields.filter(({ id }) => !amounts.has(id)));
        if (field) amounts.set(field.id, value);
      }
      return Object.fromEntries(amounts);
    },
    matters: () => true,
    change: (field, value) => ({ type: 'set', field, value }),
  };
}
