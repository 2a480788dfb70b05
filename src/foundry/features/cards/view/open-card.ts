import { getOwn, type LogEntry } from '../../../../engine/index.ts';
import { actorAt } from '../../../core/base/index.ts';
import { placesIn } from '../carrying-on.ts';
import { othersIn } from '../engine-run.ts';
import { isAt } from '../notes.ts';
import { recordOf } from '../record.ts';
import { mayOverrule } from '../revising.ts';
import { actionDefinition } from '../roles.ts';
import { openLog, secretEntries, secretValues } from '../secrets.ts';
import { logLines } from './log-lines.ts';
import { gameOfCard, knowsValuesOf, namesIn, wordingFor } from './names.ts';
import { badgeOf, toneOf } from './tone.ts';

/** A message with all that its parts are worded from. Nothing when the card's packs are not in the world. */
export function openCard(message: ChatMessage.Stored) {
  const record = recordOf(message);
  const found = record && gameOfCard(record);
  if (!record || !found) return undefined;
  const source = actorAt(record.source);
  const placeOf = placesIn(found.text, record.run);
  return {
    ...found,
    id: message.id,
    message,
    record,
    source,
    mayRule: mayOverrule(message),
    /** A reply is overruled on the card that asked for it. */
    mayRunAgain: mayOverrule(message) && source !== undefined && !record.answering,
    isRuled: (step: string, participant?: string) =>
      record.rulings?.results.some((ruling) => isAt(ruling, placeOf(step, participant))) ?? false,
  };
}

/** What `openCard` gives. */
export type OpenCard = NonNullable<ReturnType<typeof openCard>>;

/** The badge of an action's result. */
export function resultBadge(
  { definitions, text }: OpenCard,
  action: string,
  result: string,
  isRuled = false,
) {
  const results = actionDefinition(definitions, action)?.results;
  const set =
    results && !Array.isArray(results) ? getOwn(definitions.rules.resultBands, results.bands) : undefined;
  return badgeOf(text.result(action, result), toneOf(result, set?.bands), isRuled);
}

/** A card's rolls and decisions, as this user may see them. */
export function logOf(card: OpenCard, { folds }: { folds: boolean }) {
  const { record, definitions } = card;
  const { log, run, source, answering, subject } = record;
  const everyone = [source, ...othersIn(run), ...(answering ? [answering.asker] : [])];
  const nameOf = namesIn(record);
  const open: LogEntry[] = openLog(log, secretEntries(record, source), everyone.flatMap(secretValues));
  return logLines(open, {
    ...wordingFor(source, card.text),
    started: run.action.id,
    content: subject?.item,
    itemized: knowsValuesOf(source),
    targets: everyone.every(knowsValuesOf),
    folds,
    mayRule: card.mayRunAgain,
    isRuled: card.isRuled,
    bandsOf: (set) => getOwn(definitions.rules.resultBands, set)?.bands,
    nameInRole(role, index) {
      const uuid = getOwn(run.participants, role)?.[index];
      return uuid && nameOf(uuid);
    },
  });
}
