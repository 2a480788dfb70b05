export { exportCharacter, importCharacter } from './characters.ts';
export { characterFrom } from './subjects.ts';
