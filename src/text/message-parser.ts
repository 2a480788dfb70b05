import { IntlMessageFormat } from 'intl-messageformat';

/**
 * The class that parses ICU messages. The library always has it. The Foundry module is built with
 * `core/registry/late-parser.ts` in place of this file, which has none during start-up.
 */
export const messageParser = (): typeof IntlMessageFormat | undefined => IntlMessageFormat;
