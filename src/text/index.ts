// `markdown.ts` and `checks.ts` are entry points of their own, so that the renderer loads on demand.
export type { CopyValues } from './block.ts';
export type { TextKey } from './phrasebook.ts';
export type { NamedChoice, OptionContext } from './choice-text.ts';
export { type CharacterContext, type HeldCopy, heldCopy } from './copy-names.ts';
export { createText, type Text, type TextOptions } from './create-text.ts';
export type { LinkNames } from './headline.ts';
export { asLiteral } from './literal.ts';
export { asMessage } from './message.ts';
export type { NamedCopy } from './names.ts';
export { describeNeed, type NeedDescription } from './need.ts';
export { formatNumber } from './number-formats.ts';
export { fieldHintsPath } from './pack-keys.ts';
export type { PackProblem } from './pack-problem.ts';
export { addedParamsNamed } from './param-text.ts';
export { queriedContent, queriedEntry } from './queried.ts';
export type { RollTarget } from './roll-text.ts';
