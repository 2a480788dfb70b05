// Cheap tests of whether auras concern a token. They compute no sheet, and build no token's actor without cause.
import { catchErrors, Evaluation, perRuleset, remembered } from '../../../engine/index.ts';
import { isCharacter, type TokenDelta } from '../../core/base/index.ts';
import { APPLIED_TYPE, type AppliedSystem } from '../../core/mapping/index.ts';
import { readActor, stateOf } from '../../core/state/index.ts';

const itemsWithAuras = perRuleset(({ content }) => Object.values(content).filter(({ auras }) => auras));

let byReading = new WeakMap<object, boolean>();

/** Call this when the packs change. */
export function forgetHolders(): void {
  byReading = new WeakMap();
}

function hasAuraContent(actor: Actor): boolean {
  const state = stateOf(actor);
  if (
    !state.ok ||
    !(itemsWithAuras(state.ruleset).length > 0 || state.file.homebrew?.content?.some(({ auras }) => auras))
  )
    return false;
  // What is active may depend on a linked character, which changes without this one changing.
  if (state.file.links) return true;
  return catchErrors(
    () =>
      new Evaluation(state.definitions, state.file).activations.some(
        ({ item, aura }) => item?.auras && !aura,
      ),
    () => false,
  );
}

/** Whether a character has content with an aura, whether or not that aura is on just now. */
export const mayProject = (actor: Actor): boolean =>
  remembered(byReading, readActor(actor), () => hasAuraContent(actor));

/** Whether a character has an aura's entry. */
export const isInAura = (actor: Actor): boolean =>
  actor.effects.some(
    ({ type, _source }) => type === APPLIED_TYPE && Boolean((_source.system as AppliedSystem).aura),
  );

/**
 * An actor that can stand in for a token's in these tests. An unlinked token without data of its own gets its
 * base actor, so that its own is not built.
 */
export function likenessOf(token: TokenDocument): Actor.Stored | undefined {
  const { system, items, effects } = (token._source.delta ?? {}) as TokenDelta & { items?: object[] };
  const differs = Object.keys(system ?? {}).length > 0 || Boolean(items?.length) || Boolean(effects?.length);
  const actor: unknown = differs ? token.actor : token.baseActor;
  return isCharacter(actor) ? actor : undefined;
}
