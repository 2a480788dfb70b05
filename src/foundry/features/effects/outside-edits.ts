import { getOwn, type State } from '../../../engine/index.ts';
import { actorAt, checkRemoval, localize, Refusal, reporting } from '../../core/base/index.ts';
import { notMade } from '../../core/edits/checks.ts';
import { beforeEntryDelete, beforeEntryUpdate, givenSystem } from '../../core/edits/entry.ts';
import { allowing, decoded, editedCharacter } from '../../core/edits/reroute.ts';
import { appliedChanges } from '../../core/edits/to-changes.ts';
import {
  EFFECT_SYSTEM,
  fromText,
  readContributions,
  toText,
  type AppliedSystem,
  type Contribution,
} from '../../core/mapping/index.ts';
import { actorOfCharacter, type CharacterState } from '../../core/state/index.ts';
import { isOwnWrite } from '../../core/writer/index.ts';
import { removalOf } from './removal-event.ts';

const storedAs = ({ stored }: CharacterState, effect: ActiveEffect) =>
  stored.applied.filter(({ documentId }) => documentId === effect.id);

/** The flag with which a right click in the Token HUD has a status drawn over the whole token. */
const OVERLAY = 'flags.core.overlay';

async function showAsOverlay(actor: Actor, item: string): Promise<void> {
  const effect = actor.effects.contents.findLast(
    ({ _source: { system } }) => (system as AppliedSystem).source === item,
  );
  await effect?.update({ [OVERLAY]: true } as ActiveEffect.UpdateData);
}

/** Turns an effect that the Token HUD, a drop or a script creates into an application, so that `reapply` holds. */
export async function beforeAppliedCreate(
  effect: ActiveEffect,
  data: object,
  options: object,
): Promise<boolean> {
  const actor = await editedCharacter(effect.parent, options);
  if (!actor) return true;
  await allowing(async () => {
    const { source: item, state, appliedBy } = givenSystem(EFFECT_SYSTEM, effect, data) as AppliedSystem;
    const origin = actorAt(effect.origin, effect) ?? actorOfCharacter(appliedBy);
    const { applyContent } = await import('./apply.ts');
    await applyContent({
      source: origin?.isOwner ? origin : undefined,
      targets: [actor],
      item,
      state: decoded(() => fromText(state) as State | undefined),
      active: effect.disabled ? false : undefined,
    });
    if (foundry.utils.getProperty(effect._source, OVERLAY)) await showAsOverlay(actor, item);
  });
  return false;
}

function checkAura({ definitions, text }: CharacterState, item: string, aura: string): void {
  if (aura && !getOwn(definitions.content, item)?.auras?.some(({ id }) => id === aura))
    throw new Refusal('OCF.Applying.UnknownAura', { item: text.content(item), aura });
}

/**
 * Gives the latest contribution a new applier, after a script has changed `appliedBy`. The entry's applier is
 * read from that contribution.
 */
function reassigned(contributions: readonly Contribution[], appliedBy: string): Contribution[] {
  const applier = { appliedBy: appliedBy || undefined, actor: actorOfCharacter(appliedBy)?.uuid };
  return contributions.map((one, at) => (at === contributions.length - 1 ? { ...one, ...applier } : one));
}

/**
 * Turns another module's or a script's update of an effect into OCF changes. OCF has no change for an entry's
 * aura or applier, so those are checked here and stored directly.
 */
export const beforeAppliedUpdate = (effect: ActiveEffect, changed: { disabled?: unknown }, options: object) =>
  beforeEntryUpdate(effect, changed, options, {
    keys: EFFECT_SYSTEM,
    routed: ['state'],
    changesOf: (state, edit) =>
      storedAs(state, effect).flatMap((entry) => {
        const {
          source = entry.system.source,
          aura,
          appliedBy,
          contributions,
        } = edit as Partial<AppliedSystem>;
        if (contributions && !readContributions(contributions))
          throw notMade(localize('OCF.Edits.BadContributions'));
        if (aura) checkAura(state, source, aura);
        if (appliedBy !== undefined && appliedBy !== entry.appliedBy)
          edit.contributions = toText(reassigned(entry.contributions, appliedBy));
        return appliedChanges(entry, { ...edit, disabled: changed.disabled });
      }),
  });

/** Turns the deletion of an effect into `removeEffect`. */
export async function beforeAppliedDelete(effect: ActiveEffect, options: object): Promise<boolean> {
  const goesOn = await beforeEntryDelete(effect, options, (state) =>
    storedAs(state, effect).map(({ id }) => ({ type: 'removeEffect', id })),
  );
  if (!goesOn) return false;
  const event = isOwnWrite(options) ? undefined : removalOf(effect);
  if (!event) return true;
  const isAllowed = await reporting(() => {
    checkRemoval(event);
    return true;
  });
  return isAllowed ?? false;
}
