import { getOwn } from '../../../../engine/index.ts';
import { actorAt, localize, owns } from '../../../core/base/index.ts';
import { conventionsOf } from '../../../core/conventions/index.ts';
import { pictureFor } from '../../../core/pictures/index.ts';
import { knownStateOf } from '../../../core/secrecy/index.ts';
import { othersIn } from '../engine-run.ts';
import { asksOf, isFromOwner, isVouchedFor } from '../record.ts';
import { passTimeLabel } from '../rest-time.ts';
import { actionDefinition, isAimable, roleForTargets, rolesOf } from '../roles.ts';
import { rolledField } from '../rolled-field.ts';
import { isAwaitedHere } from '../waiting.ts';
import { paramWords } from './ask-words.ts';
import { portraitOf } from './names.ts';
import { logOf, resultBadge, type OpenCard } from './open-card.ts';
import { rowsOf } from './rows.ts';

/** Says who wrote a card that no GM's client has checked, if it names another's character or asks something of one. */
function warningOn({ message, record }: OpenCard): string | undefined {
  const user = message.author?.name ?? localize('OCF.Secrecy.Someone');
  if (!isFromOwner(message)) return localize('OCF.Rolling.UncheckedForeign', { user });
  const asksOthers = [...asksOf(record), ...record.shares].some(({ actor: uuid }) => {
    const actor = actorAt(uuid);
    return actor && message.author ? !owns(message.author, actor) : uuid === undefined;
  });
  const isKnown = isVouchedFor(message) || message.author?.id === game.user.id;
  return asksOthers && !isKnown ? localize('OCF.Rolling.Unchecked', { user }) : undefined;
}

function iconOn({ source, record: { subject, run } }: OpenCard): string | undefined {
  const state = source && knownStateOf(source);
  return subject && source && state?.ok
    ? pictureFor(source, state, { id: subject.item, entry: run.action.entry })
    : undefined;
}

function headOf(card: OpenCard) {
  const { record, text, definitions } = card;
  const { run, subject, source } = record;
  const field = rolledField(definitions, run.params);
  const action = text.action(run.action.id);
  const own = subject ? text.copy(subject) : field && text.field(field);
  return {
    source,
    portrait: portraitOf(source),
    icon: iconOn(card),
    title: own ?? action,
    subtitle: own === undefined ? paramWords(card, run).slice(0, 2).join(', ') : own !== action && action,
  };
}

/** The action's result, unless a roll shows it already, or it only says that the action was done, as "Cast" does. */
function resultOf(card: OpenCard, hasMore: boolean) {
  const { run, outcome: { result } = {}, log } = card.record;
  if (result === undefined || log.some((entry) => 'band' in entry && entry.band === result)) return undefined;
  const badge = resultBadge(card, run.action.id, result);
  const results = actionDefinition(card.definitions, run.action.id)?.results;
  const isPlain = badge.tone === 'neutral' && Array.isArray(results) && results[0] === result;
  return isPlain && (hasMore || results.length === 1) ? undefined : badge;
}

/**
 * Whether an action came to nothing for want of a target. That is not so for a spell or a potion that went to its
 * own user, a roll that was judged anyway, or a share that can be aimed later.
 */
function missesTargets({ record, definitions, ruleset }: OpenCard): boolean {
  const { run, shares, subject } = record;
  const hasRole = getOwn(actionDefinition(definitions, run.action.id)?.participants, 'target') !== undefined;
  const health = conventionsOf(ruleset).health?.field;
  const isOnCaster = shares.some(({ changes }) =>
    changes.some(
      (change) =>
        (change.type === 'applyEffect' && change.source === subject?.item) ||
        (change.type === 'adjust' && change.field === health && change.by > 0),
    ),
  );
  const isJudged = record.log.some((entry) => 'band' in entry);
  return hasRole && othersIn(run).length === 0 && !isOnCaster && !isJudged && !shares.some(isAimable);
}

/** The GM's ways to change who takes part. A player who forgot to target is told that the GM can. */
function aimingOf(card: OpenCard) {
  const { record, definitions, source } = card;
  const { run, rulings, outcome, answering } = record;
  if (!card.mayRunAgain)
    return { awaitsTargets: source?.isOwner && outcome !== undefined && !answering && missesTargets(card) };
  const roles = rolesOf(definitions, run.action.id);
  return {
    mayAim:
      roles.declared.length > 0 || roleForTargets(roles) !== undefined || rulings?.firstAim !== undefined,
    lacksTargets: missesTargets(card),
  };
}

/** What `rolling/card` draws for this user. */
export function contextOf(card: OpenCard) {
  const { message, record, text } = card;
  const { waitsFor, isAnswered, mayCancel, ...listed } = rowsOf(card);
  const { rows } = listed;
  const lines = logOf(card, { folds: true });
  const decisions = lines.filter((line) => 'isDecision' in line);
  return {
    warning: warningOn(card),
    ...headOf(card),
    ...aimingOf(card),
    isAimRuled: record.rulings?.firstAim !== undefined,
    // One decision is part of the story; several are folded away.
    ...(decisions.length > 1
      ? { log: lines.filter((line) => !('isDecision' in line)), decisions }
      : { log: lines }),
    result: resultOf(card, lines.length + rows.length > 0),
    ...listed,
    waiting: record.waiting && {
      names: text.list(waitsFor),
      mayAnswerRest: rows.filter((row) => 'mayAnswer' in row && row.mayAnswer).length > 1,
      mayResume: isAnswered && isFromOwner(message) && mayCancel && !isAwaitedHere(message),
      mayCancel,
    },
    passTime: passTimeLabel(message, record),
    mayApplyAll: rows.filter(({ mayApply, aimed }) => mayApply && !aimed).length > 1,
  };
}
