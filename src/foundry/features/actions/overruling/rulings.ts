// What a GM can rule on a card. Results and targets are changed by running the action again with its dice.
import { jsonCopy, sameJson } from '../../../../engine/index.ts';
import { Refusal } from '../../../core/base/index.ts';
import {
  isAt,
  mayOverrule,
  notesOf,
  othersIn,
  pastOf,
  recalled,
  recordOf,
  rulingsOn,
  withoutGone,
  withScale,
  type Place,
  type Rulings,
  type Run,
  type RunRecord,
  type Scale,
} from '../../cards/index.ts';
import { Runner } from '../runner.ts';
import { healthIn, replaceRecord } from './replacing.ts';

/** Who takes part in a run. */
export type Aim = Pick<Run, 'participants' | 'targets'>;

const atWork = new WeakSet<ChatMessage>();

/** Makes one ruling at a time on a card. `work` gets its record, and its rulings with the next revision number. */
async function rule(
  card: ChatMessage.Stored,
  work: (record: RunRecord, rulings: Rulings) => Promise<unknown>,
) {
  const record = recordOf(card);
  if (!record || !mayOverrule(card)) throw new Refusal('OCF.Rulings.OnlyGM');
  if (atWork.has(card)) throw new Refusal('OCF.Rulings.Busy');
  const rulings = rulingsOn(card);
  atWork.add(card);
  try {
    await work(record, { ...rulings, revision: rulings.revision + 1 });
  } finally {
    atWork.delete(card);
  }
}

/** Halves, doubles or replaces the amount of a share; without a scale, gives back what was rolled. */
export const ruleAmount = (card: ChatMessage.Stored, share: number, scale?: Scale) =>
  rule(card, (record, rulings) => {
    const shares = record.shares.map((each, at) =>
      at === share ? withScale(each, scale, healthIn(record)) : each,
    );
    return replaceRecord(card.id, { ...record, shares, rulings });
  });

/** A target that takes another's place takes over the dice that were rolled against it, but not its replies. */
function notesFor(record: RunRecord, run: Run) {
  const left = othersIn(record.run).filter((uuid) => !othersIn(run).includes(uuid));
  const joined = othersIn(run).filter((uuid) => !othersIn(record.run).includes(uuid));
  return notesOf(record).map((note) => {
    const heir = note.reply === undefined && note.who !== undefined && joined[left.indexOf(note.who)];
    return heir ? { ...note, who: heir } : note;
  });
}

function runAgain(card: ChatMessage.Stored, record: RunRecord, rulings: Rulings, aim?: Aim) {
  const { id, source, answering } = record;
  // A reply has already been used by the run that asked for it, so it is overruled on that run's card.
  if (answering) throw new Refusal('OCF.Rulings.OnAskingCard');
  const revises = card.id;
  const run = withoutGone({ ...record.run, ...aim });
  const progress = recalled(source, run, notesFor(record, run), rulings.results, pastOf(revises));
  return new Runner({ id, source, revises, rulings }, progress, {}).toEnd();
}

/**
 * Sets the band of a roll, or the result of a reply whose present result is `was`. Without `result`, it takes
 * that ruling back.
 */
export const ruleResult = (card: ChatMessage.Stored, place: Place, result?: string, was?: string) =>
  rule(card, (record, rulings) => {
    const first = rulings.results.find((each) => isAt(each, place))?.was ?? was;
    const others = rulings.results.filter((each) => !isAt(each, place));
    const results =
      result === undefined || result === first ? others : [...others, { ...place, result, was: first }];
    return runAgain(card, record, { ...rulings, results });
  });

/** Changes who takes part. Those who are new are asked for their saving throws. */
export const ruleAim = (card: ChatMessage.Stored, { participants, targets }: Aim) =>
  rule(card, (record, rulings) => {
    const first = rulings.firstAim ?? { participants: record.run.participants, targets: record.run.targets };
    const aim = { participants, targets };
    const firstAim = sameJson(jsonCopy(first), jsonCopy(aim)) ? undefined : first;
    // Rulings for a target that is removed are dropped.
    const ids = record.cast
      .filter(({ uuid }) => othersIn(aim).includes(uuid))
      .flatMap(({ uuid, id }) => [uuid, id]);
    const results = rulings.results.filter(({ who }) => who === undefined || ids.includes(who));
    return runAgain(card, record, { ...rulings, firstAim, results }, aim);
  });
