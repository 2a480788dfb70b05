// A token's name follows its actor's, for as long as the two are the same.
import { isRecord } from '../../../engine/index.ts';
import { isCharacter, localize, reporting } from '../base/index.ts';
import { numberAfter, tokensOf, updateTokens } from './placed.ts';

/** For each actor that this page is renaming: the old names. A token that has one of them is renamed too. */
const formerNames = new WeakMap<Actor, string[]>();

/** Renames the prototype token in the same update as its actor. */
function beforeRename(actor: Actor, changed: object): void {
  if (!isCharacter(actor) || !isRecord(changed) || !changed.name || changed.name === actor.name) return;
  // Release 0.1.0 left a renamed actor's tokens with the name of a blank one.
  const names = [actor.name, localize('OCF.Api.Unnamed')];
  formerNames.set(actor, names);
  const token = isRecord(changed.prototypeToken) ? changed.prototypeToken : {};
  if (!actor.isToken && !('name' in token) && names.includes(actor.prototypeToken.name))
    changed.prototypeToken = { ...token, name: changed.name };
}

/**
 * Renames an actor's placed tokens. "Goblin (2)" keeps its number, unless that token's own actor was the one renamed.
 */
function afterRename(actor: Actor, changed: object): void {
  const names = 'name' in changed && formerNames.get(actor);
  if (!names) return;
  formerNames.delete(actor);
  const renaming = (token: TokenDocument) => {
    const [number] = names.flatMap((name) => numberAfter(name, token.name) ?? []);
    return number === undefined ? {} : { name: actor.name + (actor.isToken ? '' : number) };
  };
  void reporting(() => updateTokens(tokensOf(actor), renaming));
}

/** Call this at `init`. */
export function followNames(): void {
  Hooks.on('preUpdateActor', beforeRename);
  Hooks.on('updateActor', afterRename);
}
