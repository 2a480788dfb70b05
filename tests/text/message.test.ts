import { expect, it } from 'vitest';
import { formatMessage } from '../../src/text/message.ts';

// In ICU, an apostrophe quotes only before a character of the syntax, and two stand for one.
it.each([
  ["Hunter's Mark", "Hunter's Mark"],
  ["Thieves' tools", "Thieves' tools"],
  ["o''clock", "o'clock"],
  ["a '}' b", 'a } b'],
  ["'{name}'", '{name}'],
  ["'#1'", "'#1'"],
])('%s reads as %s', (source, text) => {
  expect(formatMessage({ source, language: 'en' })).toBe(text);
});
