// An actor may be made before its side or its game is known. The token settings that were guessed for it are kept in a
// flag, so that they can be put right later, unless someone has changed them meanwhile.
import * as v from 'valibot';
import { flagIn, MODULE_ID } from '../base/index.ts';
import { FORMAT } from '../mapping/index.ts';

const FLAG = 'tokens';

/** Token settings by their paths, such as `sight.enabled`. */
export type TokenSettings = Record<string, unknown>;

/** The token settings that were guessed for an actor, and may still be corrected. */
export interface Guess {
  guessed: TokenSettings;
  /** Whether the GM is to be asked for the side if it cannot be told, once the actor and its pack are there. */
  ask?: boolean;
  /** Whether the actor could not be read yet, as when its pack is missing. */
  unread?: boolean;
}

const guessShape = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    format: v.pipe(v.number(), v.maxValue(FORMAT)),
    guessed: v.record(v.string(), v.unknown()),
    ask: v.optional(v.boolean()),
    unread: v.optional(v.boolean()),
  }),
);

/**
 * Whether the module has set an actor's tokens up. From then on, it changes only the settings that it marked as
 * guesses.
 */
export const isSetUp = (actor: Actor) => flagIn(actor._source, FLAG) !== '';

/** An actor's guesses. There are none if its flag cannot be read, or is of a newer format. */
export function guessOf(actor: Actor): Guess {
  const parsed = v.safeParse(guessShape, flagIn(actor._source, FLAG));
  return parsed.success ? parsed.output : { guessed: {} };
}

/** Whether any of an actor's token settings is a guess. An unlinked token only inherits the flag. */
export const hasGuesses = (actor: Actor) => !actor.isToken && Object.keys(guessOf(actor).guessed).length > 0;

/** The part of an actor's data that holds a guess. */
export const guessData = (guess: Guess) => ({
  flags: { [MODULE_ID]: { [FLAG]: JSON.stringify({ format: FORMAT, ...guess }) } },
});
