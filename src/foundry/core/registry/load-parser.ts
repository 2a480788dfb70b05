// Loading this file hands the parser to late-parser.ts, which explains why.
import { IntlMessageFormat } from 'intl-messageformat';
import { receiveParser } from './late-parser.ts';

receiveParser(IntlMessageFormat);
