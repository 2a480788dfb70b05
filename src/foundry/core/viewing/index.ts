export { summaryOf, viewOptionsFor, warnOfHints } from './options.ts';
export { metric, setInSummary } from './settings.ts';
