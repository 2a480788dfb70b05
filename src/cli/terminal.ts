import { describeProblem, type Problem, type Reading } from '../sources/index.ts';

/** Control characters, and the marks that reorder text, which a pack could use to drive the terminal. */
const UNPRINTABLE = /(?![\n\t])[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu;

/** Shows each control character as a JSON escape, so that JSON output means the same afterwards. */
function printable(text: string): string {
  return text.replace(UNPRINTABLE, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Writes a command's result. */
export const print = (text: string) => void process.stdout.write(`${printable(text)}\n`);

/** Writes a message for the user, apart from the result. */
export const report = (text: string) => void process.stderr.write(`${printable(text)}\n`);

/** Ends a command with exit code 1. */
export class BadInput extends Error {}

/** A problem as a line of a report. */
export function problemLine(problem: Problem): string {
  const level = problem.severity === 'error' ? 'error' : 'warning';
  return describeProblem({ ...problem, message: `${level}: ${problem.message}` });
}

/** The refusal that reports these problems. */
export const badInput = (problems: Problem[]) => new BadInput(problems.map(problemLine).join('\n'));

/** The value of a reading, whose warnings are added to `problems`; a failed reading is bad input. */
export function valueOf<T>(result: Reading<T>, problems: Problem[] = []): T {
  for (const problem of result.problems) problems.push(problem);
  if (!result.ok) throw badInput(problems);
  return result.value;
}
