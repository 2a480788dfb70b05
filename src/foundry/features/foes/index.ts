export { makeFoe, makeRandomHero, makesRandomHero, newCharacter, newFoe } from './making.ts';
export { nameApart } from './names.ts';
export { placeTokens, viewedFloor } from './placing.ts';
export { pointOnMap } from './pointing.ts';
export { foeOptions, nameOfOption } from './start-options.ts';
export { copyAndChange, editAsCopy, isFoe, takeFreshCopy } from './copying.ts';
export { keepingOverrides, overrideOf, overrideValue, requestOverride } from './overrides.ts';
