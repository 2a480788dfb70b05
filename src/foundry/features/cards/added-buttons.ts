import type { Clicks } from '../../core/ui/clicks.ts';

/** The buttons of a card whose work another feature does, such as running the action that answers it. */
export const addedButtons: Clicks<ChatMessage.Stored> = {};

/** Says what some buttons of a card do, by their `data-do`. Call it at `init`. */
export function addCardButtons(buttons: Clicks<ChatMessage.Stored>): void {
  Object.assign(addedButtons, buttons);
}
