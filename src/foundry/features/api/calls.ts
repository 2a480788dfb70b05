// What macros may call. These are public: never rename or remove one.
export { exportCharacter, importCharacter } from '../transfer/index.ts';
export { apply, hide, remove } from './applying.ts';
export { applyChanges, sheet } from './characters.ts';
export { choose } from './choosing.ts';
export { runAction } from './rolling.ts';
export { useAction } from './shortcuts.ts';
