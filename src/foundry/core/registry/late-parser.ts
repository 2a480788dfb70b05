/**
 * The module's build uses this file in place of `src/text/message-parser.ts`, to keep the parser of ICU messages out of
 * the start-up script. Start-up only shows names, which are nearly always plain text. The build makes every other
 * script import `load-parser.ts`, so all code that loads later can count on the parser.
 */
import type { IntlMessageFormat } from 'intl-messageformat';
import { wordLater } from './late-checks.ts';

let parser: typeof IntlMessageFormat | undefined;

/** The parser, if it has arrived. If not, the caller shows an ID in place of the text, until that is worded again. */
export const messageParser = () => parser ?? wordLater();

/** Called by `load-parser.ts`. */
export function receiveParser(arrived: typeof IntlMessageFormat): void {
  parser = arrived;
}
