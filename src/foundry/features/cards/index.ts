export { addCardButtons } from './added-buttons.ts';
export { amountParts, inOldPlaces, totalOf, withScale, type Scale } from './amounts.ts';
export { carriedOn, NO_CARD, notesOf, placesIn, recalled, replyCard, type Progress } from './carrying-on.ts';
export {
  accepted,
  castOf,
  demandsOf,
  othersIn,
  playRun,
  subjectOf,
  waitingFor,
  withoutGone,
} from './engine-run.ts';
export { isAt } from './notes.ts';
export { orWorded, promptOf, roleName } from './plain-words.ts';
export { POOL_CHANGED } from './pools.ts';
export { postCard } from './posting.ts';
export { asksOf, isFromOwner, isVouchedFor, messageAt, openAsks, recordOf } from './record.ts';
export type { Ask, Place, Rulings, Run, RunRecord } from './record.ts';
export {
  appliedAssignments,
  changedShares,
  checkRevision,
  mayOverrule,
  pastOf,
  reviseCard,
  rulingsOn,
} from './revising.ts';
export { actionDefinition, roleForTargets, rolesOf } from './roles.ts';
export { rolledField } from './rolled-field.ts';
export { deleteCard } from './roller.ts';
export { openLog, secretEntries } from './secrets.ts';
export { applyShares, undoShares, type Assignment } from './shares.ts';
export { answeredWords } from './view/answered.ts';
export { askLabel } from './view/ask-words.ts';
export { logLines, passName } from './view/log-lines.ts';
export { gameOfCard, nameIn } from './view/names.ts';
export { shareAt } from './view/share-keys.ts';
export { toneOf } from './view/tone.ts';
export { cancelWaiting, stopAwaiting, whenAnswered } from './waiting.ts';
export { withoutHomebrew } from './without-homebrew.ts';
export type { LogLine } from './template-contexts.ts';
