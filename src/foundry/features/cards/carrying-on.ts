// Takes a run up again: after its replies have come, a target has been deleted, or the GM has overruled it.
import { getOwn, jsonCopy, type Answer } from '../../../engine/index.ts';
import type { Text } from '../../../text/index.ts';
import { requireState } from '../../core/state/index.ts';
import { existing } from '../../core/writer/index.ts';
import { playRun, withoutGone, withoutTurn, type Staging } from './engine-run.ts';
import { isAt, Notes, notesIn, type PlaceOf } from './notes.ts';
import {
  asksOf,
  isFromOwner,
  messageAt,
  recordOf,
  replyTo,
  type Note,
  type Run,
  type RunRecord,
  type Rulings,
} from './record.ts';

/** Stands in `replies` for a reply whose card is not known, so that the later ones keep their places. */
export const NO_CARD = '';

/** A run with the answers that it has so far. */
export interface Progress {
  run: Run;
  answers: Answer[];
  /** The card of each handoff's outcome. */
  replies: string[];
  /** Earlier dice and answers, for the pauses that are still to come. */
  notes?: Notes;
  staging?: Staging;
}

/**
 * Gives a function from a step's path to its `Place`. A path has a participant's index, which shifts when
 * targets change. A place names the participant instead.
 */
export const placesIn =
  (text: Text, run: Run): PlaceOf =>
  (step, participant) => {
    if (participant !== undefined) return { at: withoutTurn(step), who: participant };
    const { passes, turn } = text.repetition(run.action.id, step);
    if (!turn) return { at: step };
    const at = [step.replace(/\[\d+\]/g, ''), ...passes].join(' ');
    return { at, who: getOwn(run.participants, turn.role)?.[turn.index] };
  };

const placesFor = (source: string, run: Run) => placesIn(requireState(existing(source)).text, run);

type Logged = Pick<RunRecord, 'source' | 'run' | 'log' | 'replies' | 'rulings'>;

/**
 * The card of one of a run's replies. A player's unsigned card could name any message, so it counts only if
 * it answers this run's actor.
 */
export function replyCard({ source }: Pick<RunRecord, 'source'>, id: string | undefined) {
  const message = messageAt(id);
  const record = recordOf(message);
  return message && record?.answering?.asker === source && isFromOwner(message)
    ? { message, record }
    : undefined;
}

/** All the dice and answers that a run has had. */
export function notesOf(record: Logged): Note[] {
  const { source, run, log, rulings } = record;
  const replies = record.replies.map((reply) => ({
    reply,
    params: replyCard(record, reply)?.record.run.params,
  }));
  return jsonCopy([
    ...notesIn(log, placesFor(source, run), replies, rulings?.results),
    ...(rulings?.unused ?? []),
  ]);
}

/** Plays a run from its start, as far as some notes take it. */
export function recalled(
  source: string,
  run: Run,
  known: readonly Note[],
  results: Rulings['results'] = [],
  past: Staging = {},
): Progress {
  const placeOf = placesFor(source, run);
  const notes = new Notes(known, placeOf, results);
  const bands = (step: string) => results.find((ruling) => isAt(ruling, placeOf(step)))?.result;
  const progress: Progress = { run, answers: [], replies: [], notes, staging: { ...past, bands } };
  for (;;) {
    const result = playRun(existing(source), run, progress.answers, progress.staging);
    const taken = 'needs' in result && notes.take(result.needs);
    if (!taken) return progress;
    progress.answers.push(taken.answer);
    if ('outcome' in taken.answer) progress.replies.push(taken.reply ?? NO_CARD);
  }
}

/** The progress of a waiting card's run, with the replies that have come added and deleted participants removed. */
export function carriedOn(card: ChatMessage, record: RunRecord, past?: Staging): Progress {
  const run = withoutGone(record.run);
  const given = asksOf(record).map((ask) => {
    const reply = replyTo(card, ask);
    const outcome = recordOf(reply)?.outcome;
    return reply && outcome && { ask, reply: reply.id, answer: { outcome } };
  });
  if (run === record.run && !record.revises) {
    const gap = given.indexOf(undefined);
    const inOrder = given.slice(0, gap < 0 ? undefined : gap).flatMap((each) => each ?? []);
    const answers = [...record.answers, ...inOrder.map(({ answer }) => answer)];
    return { run, answers, replies: [...record.replies, ...inOrder.map(({ reply }) => reply)] };
  }
  const placeOf = placesFor(record.source, record.run);
  const replies = given
    .flatMap((each) => each ?? [])
    .map(({ ask, ...rest }) => ({
      ...placeOf(ask.step ?? '', record.cast.find(({ uuid }) => uuid === ask.actor)?.id),
      ...rest,
      params: ask.run.params,
    }));
  return recalled(record.source, run, [...notesOf(record), ...replies], record.rulings?.results, past);
}
