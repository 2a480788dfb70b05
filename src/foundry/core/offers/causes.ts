// Which effect an offer is about. A pack may have one "Save again" for every effect that allows a save.
import { computeSheet, declaredFollowUp, remembered, type Offer } from '../../../engine/index.ts';
import type { CharacterState } from '../state/index.ts';

/** Each entry that is tried costs an evaluation of the character. */
const MOST_TRIALS = 12;

const known = new WeakMap<CharacterState, Map<string, string>>();

/** The names of the applied entries that cause an offer, found by computing the sheet with each entry alone. */
function causesOf({ ruleset, file, inputs, text }: CharacterState, { id, followUp }: Offer): string[] {
  const { applied = [] } = file;
  const readsApplied = String(declaredFollowUp(ruleset, followUp)?.while).includes('character.applied');
  if (!readsApplied || applied.length > MOST_TRIALS) return [];
  const { competing, links, appliers } = inputs;
  function standsWith(entries: typeof applied): boolean {
    const { offers } = computeSheet(ruleset, { ...file, applied: entries }, competing, links, appliers);
    return offers.some((offer) => offer.id === id);
  }
  if (standsWith([])) return [];
  const causes = applied.filter((entry) => standsWith([entry]));
  return [...new Set(causes.map(({ source }) => text.content(source)))];
}

/** An offer's name, with the effects that call for it: "Save again (Hold Person)". Give the state that the user may know. */
export function offerLabel(state: CharacterState, offer: Offer): string {
  const labels = remembered(known, state, () => new Map<string, string>());
  return remembered(labels, offer.id, () => {
    const name = state.text.offer(offer);
    const causes = causesOf(state, offer).filter((cause) => !name.includes(cause));
    return causes.length > 0 ? `${name} (${causes.join(', ')})` : name;
  });
}
