export {
  actorAt,
  allCharacters,
  changesSystemKey,
  charactersOf,
  flagIn,
  hasOwnData,
  hasOwnEffects,
  isCharacter,
  ownAppliedEffects,
  owns,
  tokenOf,
  worldCharacters,
  type TokenDelta,
} from './documents.ts';
export { fetchJson, MODULE_ID, modulePath, templatePath, v14, type Feature } from './module.ts';
export { logFailure, notify, reportFailure, reporting } from './notify.ts';
export { defineSetting, type Setting } from './settings.ts';
export { localize, messageOf, Refusal, type Words } from './words.ts';
export { addDirectoryButton } from './directory.ts';
export { addMenu } from './menus.ts';
export { characterFrom, charactersFrom } from './subjects.ts';
export {
  announceApplication,
  announceCard,
  announceRemoval,
  checkApplication,
  checkCard,
  checkRemoval,
} from './hooks.ts';
export type { ApplicationEvent, CardEvent, RemovalEvent } from './hooks.ts';
export { gameReady, onceSoon } from './soon.ts';
