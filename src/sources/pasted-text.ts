/** What to tell someone whose text has a no-break space where YAML needs a plain one. */
export const NO_BREAK_SPACE =
  'This line has a no-break space, as text copied from a web page may. Replace it with a plain space.';

/** What copying from a chat, a web page or a script leaves in a file, which the parser words obscurely. */
const LEAVINGS: readonly [RegExp, string][] = [
  [/^\s*```/, 'This line is a Markdown code fence. Remove it, and the one at the end.'],
  [/^\s*\/[/*]/, 'YAML and JSON have no // or /* comments. Remove this one, or start it with # instead.'],
  [/(^[ -]*|:)\u00a0/, NO_BREAK_SPACE],
];

/** The likelier cause of a syntax error on a line. */
export function pastingMistake(line: string): string | undefined {
  return LEAVINGS.find(([pattern]) => pattern.test(line))?.[1];
}
