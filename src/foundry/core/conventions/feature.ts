import { isCharacter, reporting } from '../base/index.ts';
import { barsOf } from '../bars/bars.ts';
import { stateOf } from '../state/index.ts';
import { askIfOpen } from './open.ts';
import { chosenConventions, chosenInitiative } from './settings.ts';
import { hasSetSkipping, skipTheDefeated } from './skipping.ts';

/**
 * As a combat starts, asks the GM which value is health, if that is unknown and the game has a bar that could be it.
 */
function askForHealth({ combatants }: Combat): void {
  const actor: unknown = combatants.contents[0]?.actor;
  if (!isCharacter(actor)) return;
  const state = stateOf(actor);
  if (state.ok && Object.values(barsOf(actor)).some(({ editable }) => editable))
    askIfOpen(state.ruleset, 'health');
}

/** Registers the settings, and follows the tracker. */
export function init(): void {
  for (const setting of [chosenConventions, chosenInitiative, hasSetSkipping]) setting.register();
  Hooks.on('combatStart', askForHealth);
  Hooks.on('updateCombatant', (combatant) => void reporting(() => skipTheDefeated(combatant)));
}
