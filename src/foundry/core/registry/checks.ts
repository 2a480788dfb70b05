// The code that checks packs and homebrew, and words their problems. It is a tenth of the module's script, so it is
// loaded late: see late-checks.ts.
export { checkPacks } from '../../../engine/load/checks/index.ts';
export { checkFormulas } from '../../../engine/load/formula-checks/index.ts';
export { satisfies } from '../../../engine/load/ranges.ts';
export { homebrew } from '../../../engine/shapes/homebrew.ts';
export { packRelease } from '../../../engine/shapes/pack.ts';
export { problemMessage } from '../../../text/problem-text.ts';
