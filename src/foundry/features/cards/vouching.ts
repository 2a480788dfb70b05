// What a GM's client checks before it signs a card. docs/trust.md has the rules in plain words.
import { jsonCopy, sameJson, type Character } from '../../../engine/index.ts';
import { actorAt, flagIn, owns, Refusal } from '../../core/base/index.ts';
import { engineId, requireState } from '../../core/state/index.ts';
import { carriedOn } from './carrying-on.ts';
import { castOf, demandsOf, playRun, subjectOf, waitingFor } from './engine-run.ts';
import { asksOf, isVouchedFor, RECORD_FLAG, recordOf, type NeedsGM, type RunRecord } from './record.ts';
import { withoutHomebrew } from './without-homebrew.ts';

/**
 * Whether a run has a signed card already, other than the waiting one that it replaces. A run without an ID
 * cannot be checked, and counts as posted.
 */
function isPostedAlready({ id }: RunRecord, replaced?: ChatMessage): boolean {
  if (id === undefined) return true;
  return game.messages.contents.some(
    (message) =>
      message !== replaced &&
      flagIn(message._source, RECORD_FLAG).includes(id) &&
      isVouchedFor(message) &&
      recordOf(message)?.id === id,
  );
}

/** The answers that a signed waiting card proves: its own, and then the replies that it got. */
function provenBy(waiting: ChatMessage | undefined, { source, run }: RunRecord) {
  const earlier = recordOf(waiting);
  const isProof = waiting && isVouchedFor(waiting) && earlier?.source === source && !earlier.revises;
  const progress = isProof ? carriedOn(waiting, earlier) : undefined;
  return progress && sameJson(jsonCopy(progress.run), run) ? progress : { answers: [], replies: [] };
}

/**
 * Whether each character that the sender does not own really answered so, and for this very run. What was decided
 * before that answer must stand too, or a player could pick the spell after seeing the saving throw.
 */
function hasTrueReplies(record: RunRecord, sender: User, replaced?: ChatMessage): boolean {
  const { log, answers, replies, cast } = record;
  const places = answers.flatMap((answer, at) => ('outcome' in answer ? at : []));
  const lastOfAnother = log
    .filter((entry) => entry.kind === 'handoff')
    .findLastIndex(({ participant }) => {
      const actor = actorAt(cast.find(({ id }) => id === participant.id)?.uuid);
      return !actor || !owns(sender, actor);
    });
  const count = (places[lastOfAnother] ?? -1) + 1;
  const proven = provenBy(replaced, record);
  return (
    sameJson(answers.slice(0, count), proven.answers.slice(0, count)) &&
    sameJson(replies.slice(0, lastOfAnother + 1), proven.replies.slice(0, lastOfAnother + 1))
  );
}

/**
 * The parts of a record that are compared with a replay. Names are left out, since users may know a character
 * by different ones.
 */
const checkedPartOf = ({
  packs,
  subject,
  cast,
  log,
  outcome,
  shares,
  waiting,
  alsoWaiting,
  rulings,
  revises,
}: Omit<RunRecord, 'cast'> & { cast: { uuid: string; id: string }[] }) =>
  jsonCopy({
    packs,
    subject,
    cast: cast.map(({ uuid, id }) => [uuid, id]),
    log,
    outcome,
    shares,
    waiting,
    alsoWaiting,
    rulings,
    revises,
  });

/** A record's run, played again here. Nothing if it no longer runs. */
function replayed(source: Actor, record: RunRecord, file?: Character) {
  const { run, answers } = record;
  try {
    const state = requireState(source);
    const staging = { files: file && new Map([[source.uuid, file]]) };
    const result = playRun(source, run, answers, staging);
    if (!('status' in result)) return undefined;
    return checkedPartOf({
      ...record,
      packs: state.file.packs,
      subject: subjectOf(state, run),
      cast: castOf(source, run).map((member) => ({ uuid: member.uuid, id: engineId(member) })),
      log: result.log,
      outcome: result.status === 'finished' ? result.outcome : undefined,
      waiting: undefined,
      alsoWaiting: undefined,
      // Only a GM overrules.
      rulings: undefined,
      revises: undefined,
      ...demandsOf(source, run, result, staging),
    });
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** Whether a player's card is new, and says just what its action gives when run here with the same answers. */
export function deservesSigning(
  source: Actor,
  record: RunRecord,
  sender: User,
  replaced?: ChatMessage,
): boolean {
  return (
    !isPostedAlready(record, replaced) &&
    sameJson(replayed(source, record), checkedPartOf(record)) &&
    hasTrueReplies(record, sender, replaced)
  );
}

/**
 * Sets `needsGM` on the shares and asks that rest on what a player can write in their own file: those that
 * would differ without the character's homebrew, and those for a character that it links to. This holds even
 * if the GM ran the action.
 */
export function withGMsPartMarked(source: Actor, record: RunRecord): RunRecord {
  const players = game.users.players.filter((player) => owns(player, source));
  if (players.length === 0) return record;
  const { file, linked } = requireState(source);
  const official = file.homebrew ? replayed(source, record, withoutHomebrew(file)) : checkedPartOf(record);

  function marked<Demand extends { actor?: string }>(
    demand: Demand,
    fromPacks: readonly unknown[],
  ): Demand & { needsGM?: NeedsGM } {
    const actor = actorAt(demand.actor);
    if (actor && players.every((player) => owns(player, actor))) return demand;
    const namesHomebrew = JSON.stringify(demand).includes('"homebrew:');
    if (namesHomebrew || !fromPacks.some((other) => sameJson(other, jsonCopy(demand))))
      return { ...demand, needsGM: 'homebrew' };
    return actor && [...linked.values()].includes(actor) ? { ...demand, needsGM: 'link' } : demand;
  }
  return {
    ...record,
    shares: record.shares.map((share) => marked(share, official?.shares ?? [])),
    ...waitingFor(asksOf(record).map((ask) => marked(ask, asksOf(official)))),
  };
}
