import * as v from 'valibot';
import { quoted, type Shape } from './combinators.ts';

/** One way in which data differs from its shape. */
export interface ShapeProblem {
  /** The keys and indexes that lead to the value. */
  at: (string | number)[];
  /** Completes a sentence whose subject is the value: "must be a list". */
  message: string;
}

/** Valibot's wording for the few checks that carry none of ours. */
function plainMessage(issue: v.BaseIssue<unknown>): string {
  const expected = (issue.expected ?? '').replace(/^\(|\)$/g, '').replaceAll('"', '');
  if (issue.type === 'string') return 'must be text';
  if (issue.type === 'picklist') return `must be one of ${quoted(expected.split(' | '))}`;
  if (issue.type === 'literal') return `must be \`${expected}\``;
  if (issue.expected === 'never') return 'is not a known key';
  return issue.input === undefined ? 'is missing' : 'must be a map of keys and values';
}

/** Every way in which `data` differs from `shape`; none when it fits. */
export function shapeProblems(shape: Shape<unknown>, data: unknown): ShapeProblem[] {
  const { issues = [] } = v.safeParse(shape, data, { message: plainMessage });
  return issues.map(({ path = [], message }) => ({
    at: path.map(({ key }) => (typeof key === 'number' ? key : String(key))),
    message,
  }));
}

/** Whether `data` fits `shape`. */
export const fitsShape = <T>(shape: Shape<T>, data: unknown): data is T =>
  v.safeParse(shape, data, { abortEarly: true }).success;
