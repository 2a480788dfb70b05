import { charactersOf, Refusal, reporting } from '../../core/base/index.ts';
import { packsLoaded } from '../../core/registry/index.ts';
import type { CharacterState } from '../../core/state/index.ts';
import { oneAtATime } from '../../core/ui/one-at-a-time.ts';
import { existing } from '../../core/writer/index.ts';
import { isFromOwner, openAsks, recordOf, type Ask } from '../cards/index.ts';
import type { Wanted } from './dialogs/options.ts';
import { leaningOf, type HeldKeys } from './keys.ts';
import type { Finished, Manner } from './runner.ts';
import { alwaysAsk } from './settings.ts';

export type { Finished, HeldKeys, Manner, Wanted };
export { completeRun, leaningsOf, paramsLeftBy } from './dialogs/options.ts';
export { addToHotbar, dragOf, shortcutShape, takerOf } from './hotbar.ts';
export { obstaclesOf } from './obstacles.ts';
export { placeOf, previewOf, Previews, usesText } from './previews.ts';

/** The code that runs actions is loaded on first use. */
async function runner() {
  const [loaded] = await Promise.all([import('./runner.ts'), packsLoaded()]);
  return loaded;
}

/** Runs an action of an actor that the user owns. Gives nothing if the user gives up on it. */
export const runAction = async (
  actor: Actor,
  wanted: Wanted,
  manner?: Manner,
): Promise<Finished | undefined> => (await runner()).run(actor, wanted, manner);

const atTargets = (wanted: Wanted): Wanted => ({ ...wanted, targets: charactersOf(game.user.targets) });

/**
 * Runs an action for a click, against the user's targets. Shift asks for the options first, or skips them if
 * the user is always asked. `true` stands for Shift alone.
 */
export function runForClick(actor: Actor, wanted: Wanted, held: HeldKeys | boolean) {
  const keys = typeof held === 'boolean' ? { shiftKey: held } : held;
  const withOptions = Boolean(keys.shiftKey) !== alwaysAsk.get();
  return runAction(actor, atTargets({ leaning: leaningOf(keys), ...wanted }), { withOptions });
}

/** Runs an action against the user's targets, and asks for its options first. */
export const runWithOptions = (actor: Actor, wanted: Wanted) =>
  runAction(actor, atTargets(wanted), { withOptions: true });

const answering = oneAtATime<string>();
const resuming = oneAtATime<ChatMessage>();

const openAskOf = (card: ChatMessage.Stored, asked: string) =>
  openAsks(card).find(({ actor }) => actor === asked);

/** Runs what a waiting card asks of one character, given by its UUID. */
export const answerHandoff = (card: ChatMessage.Stored, asked: string, shift = false) =>
  answering(`${card.id} ${asked}`, () => {
    const record = recordOf(card);
    const ask = openAskOf(card, asked);
    if (!record || !ask || !isFromOwner(card)) throw new Refusal('OCF.Rolling.AlreadyAnswered');
    const { action, params, participants } = ask.run;
    return runAction(
      existing(asked),
      { action, params, participants },
      {
        answering: { card: card.id, asker: record.source },
        withOptions: shift !== alwaysAsk.get(),
      },
    );
  });

/** Answers some asks of a card, one after another. Any that someone else has answered meanwhile is skipped. */
export const answerEach = (card: ChatMessage.Stored, asks: readonly Ask[]) =>
  answering(card.id, async () => {
    for (const { actor } of asks)
      if (game.messages.has(card.id) && openAskOf(card, actor))
        await reporting(() => answerHandoff(card, actor));
  });

/** Goes on with the run of a waiting card that has been answered. */
export const resumeRun = (card: ChatMessage.Stored) =>
  resuming(card, async () => (await runner()).resume(card));

/** What the GM can pick as the initiative of a character's game, and what it is if they do not. */
export const initiativeOptions = async (state: CharacterState) =>
  (await import('./initiative.ts')).optionsOf(state);
