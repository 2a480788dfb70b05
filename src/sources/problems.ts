/** Where in the input something stands. */
export interface Place {
  file: string;
  line?: number;
}

/**
 * Something wrong with a file. An `error` stops every use of it; a `fault` breaks a rule of the format that
 * the engine can work around, so it fails only `validate`; a `warning` fails nothing.
 */
export interface Problem extends Place {
  severity: 'error' | 'fault' | 'warning';
  message: string;
}

/** What reading gave, with the problems that didn't stop it; or the problems, when one did. */
export type Reading<T> = { ok: true; value: T; problems: Problem[] } | { ok: false; problems: Problem[] };

/** A problem that stops the input from being used. */
export const errorAt = (place: Place, message: string): Problem => ({ ...place, severity: 'error', message });

/** Stops reading the current file. `attempt` and `reading` turn it into a problem. */
export class Unreadable extends Error {
  constructor(
    readonly place: Place,
    message: string,
  ) {
    super(message);
  }
}

/** Runs one part of a reading; if its file is unreadable, notes why and gives nothing. */
export function attempt<T>(problems: Problem[], work: () => T): T | undefined {
  try {
    return work();
  } catch (thrown) {
    if (!(thrown instanceof Unreadable)) throw thrown;
    problems.push(errorAt(thrown.place, thrown.message));
    return undefined;
  }
}

/** Whether any of the problems stops the input from being used. */
export const hasError = (problems: Problem[]) => problems.some(({ severity }) => severity === 'error');

/** Runs a whole reading, which succeeds when it gives a value and notes no error. */
export function reading<T>(work: (problems: Problem[]) => T | undefined): Reading<T> {
  const problems: Problem[] = [];
  const value = attempt(problems, () => work(problems));
  return value === undefined || hasError(problems) ? { ok: false, problems } : { ok: true, value, problems };
}

/** A problem on one line, as `file:line: message`. */
export function describeProblem({ file, line, message }: Problem): string {
  return `${file}${line === undefined ? '' : `:${line}`}: ${message}`;
}
