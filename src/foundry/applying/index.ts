export { applyContent, type Application } from './apply.ts';
export { castingsOf, endCasting, type Casting } from './castings.ts';
export { describeApplied, isBlocked, type AppliedDetails } from './details.ts';
export { contentDragData, readDrag } from './drop.ts';
export { actingCharacter } from './parties.ts';
export { needsState } from './state-keys.ts';
export { addPaletteSearch, openPalette, type PaletteSearch } from './open.ts';
export { removeContent } from './remove.ts';
