export { exportCharacter, importCharacter, nameOfFile } from './characters.ts';
export { characterFrom } from './subjects.ts';
