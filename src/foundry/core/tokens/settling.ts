// Changes the token settings of an actor that exists: when a guess can be put right, and when the GM says so.
import { sameJson, type LoadedStart } from '../../../engine/index.ts';
import { actorAt, localize } from '../base/index.ts';
import { packsLoaded } from '../registry/index.ts';
import { stateOf } from '../state/index.ts';
import { ticked, type Control } from '../ui/controls.ts';
import { confirm, prompt } from '../ui/prompt.ts';
import { guessData, guessOf, hasGuesses, type Guess, type TokenSettings } from './guess.ts';
import { numberAfter, tokensOf, updateTokens } from './placed.ts';
import { guessAbout, settingIn, settingsFor, settingsOfSide, sideOfTokens, toldSide } from './settings.ts';
import type { Side } from './side-rules.ts';

/** The paths of the settings that are still as they were guessed. */
function openPaths(actor: Actor): string[] {
  return Object.entries(guessOf(actor).guessed)
    .filter(([path, value]) => settingIn(actor._source.prototypeToken, path) === value)
    .map(([path]) => path);
}

/** Changes the prototype token, and each setting of the given tokens that was as the prototype had it. */
async function write(
  actor: Actor,
  { appendNumber, ...shared }: TokenSettings,
  guess: Guess,
  tokens: readonly TokenDocument[],
): Promise<void> {
  const before = structuredClone(actor._source.prototypeToken);
  const prototypeToken = foundry.utils.expandObject({
    ...shared,
    appendNumber: appendNumber ?? before.appendNumber,
  });
  const update: object = { prototypeToken, ...guessData(guess) };
  await actor.update(update);

  const { name, appendNumber: isNumbered } = actor.prototypeToken;
  const changesFor = (token: TokenDocument) => {
    const changes = Object.entries(shared).filter(([path, value]) => {
      const held = settingIn(token._source, path);
      return held === settingIn(before, path) && held !== value;
    });
    if (isNumbered !== before.appendNumber && numberAfter(name, token.name) !== undefined) {
      const place = tokens.filter(({ parent }) => parent === token.parent).indexOf(token) + 1;
      changes.push(['name', isNumbered ? `${name} (${place})` : name]);
    }
    return Object.fromEntries(changes);
  };
  await updateTokens(tokens, changesFor);
}

/** Linking a token drops what has happened to it alone, such as its wounds. */
function losesOwnData(token: TokenDocument): boolean {
  const own = token.actorLink ? undefined : token.actor;
  const dataOf = ({ _source: { system }, items, effects }: Actor) => [
    system,
    [...items.contents, ...effects.contents].map(({ _source }) => _source.system),
  ];
  return Boolean(own && token.baseActor && !sameJson(dataOf(own), dataOf(token.baseActor)));
}

/** The actors whose creation start is being written. Their side waits for it. */
const starting = new WeakSet<Actor>();

/** Puts the guesses about an actor's tokens right, by the `known` side or else by what its data tells. */
export async function settleTokens(actor: Actor, known?: Side): Promise<void> {
  await packsLoaded();
  if (!hasGuesses(actor) || starting.has(actor) || !stateOf(actor).ok) return;
  const open = openPaths(actor);
  const side = known ?? toldSide(actor);
  const settings = settingsFor(actor, open, side);
  const guess = known ? { guessed: {} } : guessAbout(actor, settings, side);
  const before = guessOf(actor);
  if (!before.unread && sameJson(guess.guessed, before.guessed)) return;
  const tokens = tokensOf(actor).filter((token) => !(settings.actorLink && losesOwnData(token)));
  await write(actor, settings, guess, tokens);
}

/** Writes what a creation start made, and then sets the actor's tokens up for it. */
export async function settleAfterStart(
  actor: Actor,
  start: LoadedStart,
  writeStart: () => Promise<unknown>,
): Promise<void> {
  starting.add(actor);
  await writeStart().finally(() => starting.delete(actor));
  // Which start was used is not stored. So if only the start tells the side, that side is made final now.
  const side = toldSide(actor, start);
  await settleTokens(actor, side === toldSide(actor) ? undefined : side);
}

function isUntold(actor: Actor): boolean {
  const state = stateOf(actor);
  return state.ok && !state.file.creating && openPaths(actor).includes('disposition') && !toldSide(actor);
}

/** Asks which of some actors are foes: with a button each way for one actor, and with boxes for several. */
function askForFoes(actors: readonly Actor[]): Promise<readonly Actor[] | undefined> {
  const [first, another] = actors;
  const question = { title: localize('OCF.Tokens.Question'), template: 'ui/form' } as const;
  const meaning = localize('OCF.Tokens.Meaning');
  if (first && !another)
    return prompt({
      ...question,
      context: { text: `${localize('OCF.Tokens.AskOne', { name: first.name })} ${meaning}` },
      confirm: localize('OCF.Tokens.Side.hero'),
      extras: [{ value: 'foe', label: localize('OCF.Tokens.Side.foe') }],
      read: (_form, button) => (button === 'foe' ? actors : []),
    });
  const options = actors.map((actor) => ({
    value: actor.uuid,
    label: actor.name,
    selected: sideOfTokens(actor) === 'foe',
  }));
  const controls: Control[] = [
    { name: 'foes', kind: 'checks', label: localize('OCF.Tokens.AskMany'), options },
  ];
  return prompt({
    ...question,
    context: { text: meaning, controls },
    confirm: localize('OCF.Building.Done'),
    read: (form) => actors.filter(({ uuid }) => ticked(form, 'foes').includes(uuid)),
  });
}

/** Asks the GM one question for all those actors whose side cannot be told. If it is closed, they stay as they are. */
export async function askForSides(actors: readonly Actor[]): Promise<void> {
  await packsLoaded();
  const untold = actors.filter(isUntold);
  const foes = untold.length > 0 ? await askForFoes(untold) : undefined;
  if (foes)
    await Promise.all(
      untold
        .filter(({ uuid }) => actorAt(uuid))
        .map((actor) => settleTokens(actor, foes.includes(actor) ? 'foe' : 'hero')),
    );
}

/** Makes an actor a hero or a foe, with the tokens that are placed. It asks first if any would lose its own data. */
export async function setSide(actor: Actor, side: Side): Promise<void> {
  const count = side === 'hero' ? tokensOf(actor).filter(losesOwnData).length : 0;
  const label = localize('OCF.Tokens.MakeHero');
  const warning = localize('OCF.Tokens.LinkQuestion', { name: actor.name, count });
  if (count === 0 || (await confirm(label, warning, label)))
    await write(actor, settingsOfSide(side), { guessed: {} }, tokensOf(actor));
}
