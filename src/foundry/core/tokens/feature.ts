import { isCharacter, reporting } from '../base/index.ts';
import { onPacksChanged } from '../registry/index.ts';
import { announce } from '../state/index.ts';
import { guessOf, hasGuesses } from './guess.ts';
import { followNames } from './names.ts';

const toSettle = new Set<Actor>();
const toAskAbout = new Set<Actor>();

async function settleAll(): Promise<void> {
  const { askForSides, settleTokens } = await import('./settling.ts');
  const isThere = (actor: Actor) => actor.id !== null && game.actors.get(actor.id) === actor;
  const changed = [...toSettle].filter(isThere);
  const arrived = [...toAskAbout].filter(isThere);
  toSettle.clear();
  toAskAbout.clear();
  await Promise.all(changed.map((actor) => settleTokens(actor)));
  await askForSides(arrived);
}

/** Looks at an actor's guesses once the present batch, with all its documents, is through. */
function review(actor: unknown): void {
  if (!isCharacter(actor) || !hasGuesses(actor)) return;
  setTimeout(() => void reporting(settleAll));
  toSettle.add(actor);
}

/** Reviews an actor that has just arrived, or whose pack may have. */
function welcome(actor: Actor): void {
  if (guessOf(actor).ask && hasGuesses(actor)) toAskAbout.add(actor);
  review(actor);
}

/** Keeps tokens in step with their actors. The page that made a change does the writing. */
export function init(): void {
  followNames();
  Hooks.on('createActor', (actor, _options, userId) => {
    const { ask, unread } = guessOf(actor);
    if (userId === game.user.id && (ask || unread)) welcome(actor);
  });
  Hooks.on('updateActor', (actor, changed, _options, userId) => {
    // Sheets show the side, and those of its unlinked tokens have the same ID.
    if ('prototypeToken' in changed) announce(({ id }) => id === actor.id);
    if (userId === game.user.id) review(actor);
  });
  Hooks.on('createItem', (item, _options, userId) => {
    if (userId === game.user.id) review(item.parent);
  });
  onPacksChanged(() => {
    if (game.ready && game.user.isActiveGM)
      game.actors.filter((actor) => guessOf(actor).unread === true).forEach(welcome);
  });
}
