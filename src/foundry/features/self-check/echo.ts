// The part of the self-check that every client plays, so that the GM's can see how writes and messages reach others.
import * as v from 'valibot';
import { flagIn, logFailure, MODULE_ID, v14 } from '../../core/base/index.ts';

const CHANNEL = `module.${MODULE_ID}`;
/** The user flag that is set and deleted as the writer's claims are. */
const MARK_FLAG = 'selfCheck';
/** A trial sets three marks, and then deletes the flag. */
const MARKS_KEPT = 4;

const echoShape = v.object({
  type: v.literal('echo'),
  user: v.string(),
  /** Whether it had the scratch actor's latest name when the probe arrived. */
  hasWrite: v.boolean(),
  marks: v.array(v.string()),
  /** Whether a player could set and delete a flag of their own. */
  marksOwn: v.boolean(),
});
const probeShape = v.object({ type: v.literal('probe'), actor: v.string(), name: v.string() });
const messageShape = v.variant('type', [probeShape, echoShape]);

/** What another client answered, and whom the socket named as its sender. */
export type Echo = v.InferOutput<typeof echoShape> & { sender: unknown };

let heard: Echo[] | undefined;
let marks: string[] = [];

/** The values that GMs' marks have lately had, as the hook showed them here. A deleted one is blank. */
export const marksSeen = () => marks;

/** A step of a batch that sets this user's mark, or without one deletes it. */
export function marking(mark?: string): BatchOperation {
  const flags = { [MODULE_ID]: { [MARK_FLAG]: mark ?? new (v14().data.operators.ForcedDeletion)() } };
  return { action: 'update', documentName: 'User', updates: [{ _id: game.user.id, flags }], render: false };
}

function noteMark(user: User, update: object): void {
  if (user.isGM && foundry.utils.hasProperty(update, `flags.${MODULE_ID}.${MARK_FLAG}`))
    marks = [...marks, flagIn(user._source, MARK_FLAG)].slice(-MARKS_KEPT);
}

async function canMarkOwn(): Promise<boolean> {
  const mark = foundry.utils.randomID();
  const markAfter = async (step: BatchOperation) => {
    await v14().documents.modifyBatch([step]);
    return flagIn(game.user._source, MARK_FLAG);
  };
  try {
    return (await markAfter(marking(mark))) === mark && (await markAfter(marking())) === '';
  } catch (error) {
    logFailure("The self-check could not write this user's flags", error);
    return false;
  }
}

/**
 * Answers a GM's probe, and ignores a player's. A probe without a known sender is answered too, so that the check can
 * report that fault.
 */
async function answer({ actor, name }: v.InferOutput<typeof probeShape>, sender: unknown): Promise<void> {
  const prober = game.users.get(String(sender));
  if (prober?.isGM === false) return;
  const seen = { user: game.user.id, hasWrite: game.actors.get(actor)?.name === name, marks };
  const isAsked = !game.user.isGM && prober !== undefined;
  game.socket.emit(CHANNEL, { type: 'echo', ...seen, marksOwn: isAsked && (await canMarkOwn()) });
}

/** Lets another client's self-check reach this one. */
export function answerProbes(): void {
  Hooks.on('updateUser', noteMark);
  game.socket.on(CHANNEL, (data: unknown, sender: unknown) => {
    const { success, output } = v.safeParse(messageShape, data);
    if (success && output.type === 'echo') heard?.push({ ...output, sender });
    else if (success && output.type === 'probe') void answer(output, sender);
  });
}

/** A list that takes the answers from now on. */
export const hearEchoes = (): Echo[] => (heard = []);

/** Asks the other clients what they have seen. */
export function sendProbe({ id, name }: Actor): void {
  game.socket.emit(CHANNEL, { type: 'probe', actor: id, name });
}
