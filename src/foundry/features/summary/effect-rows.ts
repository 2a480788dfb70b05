import { conventionsOf } from '../../core/conventions/index.ts';
import { localize } from '../../core/base/index.ts';
import { APPLIED_TYPE } from '../../core/mapping/index.ts';
import { effectPicture } from '../../core/pictures/index.ts';
import { isHidden, type Sight } from '../../core/secrecy/index.ts';
import type { CharacterState } from '../../core/state/index.ts';
import { summaryOf } from '../../core/viewing/index.ts';
import { describeApplied } from '../effects/index.ts';
import { stateText } from './members.ts';

/** Foundry's values of an effect's `showIcon`. */
const SHOW_ICON = { never: 0, always: 2 };

const joined = (notes: unknown[]) => notes.filter(Boolean).join(' · ');

/**
 * The effects on a character, as far as this user may see. Their state, such as a level or a DC, needs
 * `withValues`.
 */
export function appliedOn(actor: Actor, state: CharacterState, withValues: boolean) {
  const details = describeApplied(actor);
  const isSecret = (entry: string) =>
    state.stored.applied.some(({ id, contributions }) => id === entry && contributions.some(isHidden));
  return summaryOf(state)
    .applied.filter(({ active, blocked }) => active && !blocked)
    .map((member) => {
      const { img, by, timeLeft } = details.get(member.id) ?? {};
      const brought = [...new Set(member.grants?.map(({ label }) => label))].join(', ');
      const notes = joined([
        withValues && stateText(member),
        brought && localize('OCF.Summary.With', { names: brought }),
        by && localize(member.aura ? 'OCF.Summary.InAura' : 'OCF.Summary.By', { name: by }),
        timeLeft,
        isSecret(member.id) && localize('OCF.Summary.Hidden'),
      ]);
      return { id: member.id, label: member.label, img, timeLeft, notes };
    });
}

/**
 * Foundry's own statuses and other modules' effects. A user who cannot open the sheet gets only those with an
 * icon on the token.
 */
export function othersOn(actor: Actor, { sheet }: Sight) {
  const isListed = (effect: ActiveEffect) => {
    const { showIcon } = effect as ActiveEffect & { showIcon: number };
    if (showIcon === SHOW_ICON.never) return game.user.isGM;
    return sheet || showIcon === SHOW_ICON.always || effect.isTemporary;
  };
  return actor.effects.contents
    .filter((effect) => effect.type !== APPLIED_TYPE && effect.active && isListed(effect))
    .map(({ id, name, img }) => ({ effect: id, label: name, img }));
}

function reachOf({ ruleset }: CharacterState, size: number): string {
  if (conventionsOf(ruleset).auraSizes === 'distance')
    return `${size} ${canvas.scene?.grid.units ?? ''}`.trim();
  return localize(size === 1 ? 'OCF.Summary.Square' : 'OCF.Summary.Squares', { count: size });
}

/** The auras that a character projects. A user who may see only its conditions gets only the auras of those. */
export function aurasOf(state: CharacterState, { values }: Sight) {
  const isApplied = (entry?: string) => state.file.applied?.some(({ id }) => id === entry);
  return state.sheet.auras
    .filter(({ entry }) => values || isApplied(entry))
    .map(({ source, aura, size, affects }) => ({
      label: state.text.aura(source, aura),
      img: effectPicture(state.definitions, source, state.text),
      notes: joined([localize(`OCF.Summary.Aura.${affects}`), size !== undefined && reachOf(state, size)]),
    }));
}
