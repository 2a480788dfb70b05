import * as v from 'valibot';
import {
  BoundedMap,
  isRecord,
  remembered,
  type Answer,
  type Change,
  type LogEntry,
} from '../../../engine/index.ts';
import { actorAt, flagIn, owns } from '../../core/base/index.ts';
import { FORMAT } from '../../core/mapping/index.ts';

const id = v.pipe(v.string(), v.maxLength(512));
const data = v.custom<Record<string, unknown>>(isRecord);

/**
 * A list that the engine made. Its members are not checked here, as the engine checks them wherever they are
 * used.
 */
const fromEngine = <T>() => v.pipe(v.array(v.custom<T>(isRecord)), v.maxLength(10_000));

/** One run of an action. Its participants are actors' UUIDs, by role. */
const runShape = v.object({
  action: v.object({ id, entry: v.optional(id), source: v.optional(id), followUp: v.optional(id) }),
  params: v.optional(data),
  situational: v.optional(v.record(v.string(), v.union([v.string(), v.number(), v.boolean()]))),
  participants: v.record(v.string(), v.array(id)),
  /** Who was targeted, where the action has no role for them. They get what it proposes for an undeclared role. */
  targets: v.optional(v.array(id)),
});

/** Why something that a signed card asks of another character still waits for the GM's click. */
const needsGM = v.optional(v.picklist(['homebrew', 'link', 'overruled']));
export type NeedsGM = NonNullable<v.InferOutput<typeof needsGM>>;

/** The run that another character is asked for. A card of format 1 has no `step`. */
const askShape = v.object({ actor: id, run: runShape, step: v.optional(id), needsGM });

/** A step of a run, and the participant that it ran for. It stays the same when others join or leave. */
const placeKeys = { at: id, who: v.optional(id) };

/** One die, decision or reply of a run, kept so that running it again need not ask. */
const noteShape = v.object({
  ...placeKeys,
  face: v.optional(v.number()),
  sides: v.optional(v.union([v.number(), v.literal('F')])),
  answer: v.optional(v.custom<Answer>(isRecord)),
  /** For a reply: its card, and the parameters that it ran with. */
  reply: v.optional(id),
  params: v.optional(data),
});

/** What the GM has changed of a run. */
const rulingsShape = v.object({
  /** How often the card has been changed. */
  revision: v.number(),
  /**
   * The band that was ruled for a roll, or the result for a reply. `was` is a reply's own result, for taking
   * the ruling back.
   */
  results: v.array(v.object({ ...placeKeys, result: id, was: v.optional(id) })),
  /** Who took part at first, if the GM has changed that. */
  firstAim: v.optional(v.pick(runShape, ['participants', 'targets'])),
  /** The dice and answers that the run no longer uses. */
  unused: v.array(noteShape),
});

/** How the GM has scaled a share's amount. `rolled` has the changes as they were before. */
const scaledShape = v.object({
  factor: v.optional(v.number()),
  amount: v.optional(v.number()),
  rolled: fromEngine<Change>(),
});

/** What a chat card keeps of a run that has finished, or that waits for another character. */
export const recordShape = v.object({
  /** The same on all the cards of one run. A card of format 1 has none. */
  id: v.optional(id),
  source: id,
  /** The source's packs, so that the card can still be worded after the source is deleted. */
  packs: v.array(v.object({ id, version: id })),
  /** The copy or content that the action belongs to. */
  subject: v.optional(v.object({ item: id, templates: v.optional(v.array(id)), name: v.optional(id) })),
  /** Everyone who takes part. `told` is whether every player could know the name, and `hidden` lists its hidden entries. */
  cast: v.array(
    v.object({ uuid: id, id, name: v.string(), told: v.boolean(), hidden: v.optional(v.array(id)) }),
  ),
  run: runShape,
  answers: fromEngine<Answer>(),
  log: fromEngine<LogEntry>(),
  outcome: v.optional(v.object({ result: v.optional(v.string()), data: v.optional(data) })),
  /** The proposed changes for each character, or for a role that nobody filled. */
  shares: v.array(
    v.object({
      actor: v.optional(id),
      role: v.optional(id),
      changes: fromEngine<Change>(),
      needsGM,
      scaled: v.optional(scaledShape),
    }),
  ),
  waiting: v.optional(askShape),
  /** The others whom the same step asks at the same time, in their order. */
  alsoWaiting: v.optional(v.array(askShape)),
  rulings: v.optional(rulingsShape),
  /** On a waiting card: the finished one that the GM is running again. */
  revises: v.optional(id),
  /** The card that this run answers, and the actor who asked. */
  answering: v.optional(v.object({ card: id, asker: id })),
  /** The cards that answered this run's handoffs, in order. */
  replies: v.array(id),
});

export type RunRecord = v.InferOutput<typeof recordShape>;
export type Run = RunRecord['run'];
export type Share = RunRecord['shares'][number];
export type Ask = v.InferOutput<typeof askShape>;
export type Note = v.InferOutput<typeof noteShape>;
export type Place = Pick<Note, 'at' | 'who'>;
export type Rulings = v.InferOutput<typeof rulingsShape>;

/** The message flag that holds a record. */
export const RECORD_FLAG = 'run';

const parsed = new BoundedMap<string, RunRecord | undefined>(300);

/** A card of format 1 has no `format`, and reads the same. One of a newer format shows only its title. */
const storedShape = v.pipe(
  v.string(),
  v.parseJson(),
  v.looseObject({ format: v.optional(v.pipe(v.number(), v.maxValue(FORMAT))) }),
  v.transform((stored): unknown => stored),
  recordShape,
);

function parse(text: string): RunRecord | undefined {
  const { success, output } = v.safeParse(storedShape, text);
  return success ? output : undefined;
}

/**
 * Whether a card is signed. Any author can rewrite their message, so only a card whose author is a GM is
 * believed.
 */
export const isVouchedFor = (message: ChatMessage) => message.author?.isGM === true;

/** Whether this user may see what a card says. Foundry shows a blind message to its author unless it has rolls. */
export const isReadable = (message: ChatMessage) =>
  message.isContentVisible && (!message.blind || message.whisper.includes(game.user.id));

/** A player's card stays as this client first read it, so that it cannot change between the GM's look and click. */
const firstRead = new WeakMap<ChatMessage, string>();

/** Drops the rulings from an unsigned card. Only a GM overrules, so its author must have forged them. */
function withoutRulings(record: RunRecord): RunRecord {
  const { rulings, revises, shares, ...rest } = record;
  if (!rulings && !revises && !shares.some(({ scaled }) => scaled)) return record;
  return { ...rest, shares: shares.map((share) => ({ ...share, scaled: undefined })) };
}

/** The message with an ID, if it is in the chat. */
export const messageAt = (id: string | null | undefined) => (id ? game.messages.get(id) : undefined);

/** The record of a message that is one of our cards. */
export function recordOf(message: ChatMessage | undefined): RunRecord | undefined {
  if (!message) return undefined;
  const text = (!isVouchedFor(message) && firstRead.get(message)) || flagIn(message._source, RECORD_FLAG);
  if (!text) return undefined;
  const record = remembered(parsed, text, parse);
  if (isVouchedFor(message)) return record;
  firstRead.set(message, text);
  return record && withoutRulings(record);
}

/** Whether a card's author may speak for the character that it names. Anyone can write any flag on their own message. */
export function isFromOwner(message: ChatMessage): boolean {
  if (isVouchedFor(message)) return true;
  const source = actorAt(recordOf(message)?.source);
  return Boolean(source && message.author && owns(message.author, source));
}

/** All that a card waits for. */
export const asksOf = (record: Pick<RunRecord, 'waiting' | 'alsoWaiting'> | undefined): Ask[] =>
  record?.waiting ? [record.waiting, ...(record.alsoWaiting ?? [])] : [];

/** The card that answers one ask of a waiting card. It comes later, and from someone who may speak for that character. */
export function replyTo(waiting: ChatMessage, ask: Ask): ChatMessage.Stored | undefined {
  const messages = game.messages.contents;
  return messages.slice(messages.findLastIndex(({ id }) => id === waiting.id)).find((message) => {
    const record = recordOf(message);
    return (
      record?.answering?.card === waiting.id &&
      record.source === ask.actor &&
      record.run.action.id === ask.run.action.id &&
      record.outcome !== undefined &&
      isFromOwner(message)
    );
  });
}

/** The asks of a card that have no reply yet. A character that has been deleted is no longer waited for. */
export const openAsks = (card: ChatMessage): Ask[] =>
  asksOf(recordOf(card)).filter((ask) => actorAt(ask.actor) && !replyTo(card, ask));
