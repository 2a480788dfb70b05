import type { Summary } from '../../../display/index.ts';
import { defineSetting } from '../base/index.ts';
import { announce, type CharacterState } from '../state/index.ts';

/** The summaries that were worked out under the present settings. */
export let summaries = new WeakMap<CharacterState, Summary>();

function redrawAll(): void {
  summaries = new WeakMap();
  announce(() => true);
}

/** Whether this user reads feet and pounds in metric units. */
export const metric = defineSetting<boolean>('metric', {
  scope: 'client',
  default: false,
  text: 'OCF.Viewing.Metric',
  onChange: redrawAll,
});

/** What the GM has put into token summaries or taken out. It is a list, since Foundry splits an object's keys at dots. */
export const summaryChoices = defineSetting<[summaryKey: string, isShown: boolean][]>('pins', {
  scope: 'world',
  default: [],
  onChange: redrawAll,
});

/** Puts a value into every token's summary, or takes it out. */
export const setInSummary = (key: string, isShown: boolean) =>
  summaryChoices.set([...summaryChoices.get().filter(([other]) => other !== key), [key, isShown]]);
