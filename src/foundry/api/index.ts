export { exportCharacter, importCharacter, importCharacterFrom, nameOfFile } from './characters.ts';
export { characterFrom } from './subjects.ts';
