export { readCharacters, writeCharacter, type CharacterSource } from './characters.ts';
export { isClutter, isDataFile, withoutExtension, type SourceFile } from './files.ts';
export { enforceInputLimit, INPUT_LIMITS } from './limits.ts';
export { readPackDrafts, type PackDraft, type Progress } from './pack-draft.ts';
export { describeProblem, reading, Unreadable, type Problem, type Reading } from './problems.ts';
