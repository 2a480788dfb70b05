import { getOwn, type LoadedAction, packOf, placedSteps, qualify } from '../engine/index.ts';
import { type Phrasebook, explicitKey, keyOf, type TextKey } from './phrasebook.ts';
import { itemOf, itemOrTypeKeys, splitPart } from './content-keys.ts';
import { scopedKeys } from './names.ts';

/** A step as a pause or a log entry names it: its defining action and its path. */
export interface StepReference {
  action: string;
  step: string;
}

/** An offer as computeSheet lists it. */
export interface NamedOffer {
  followUp: string;
  action?: { id: string };
}

/** The keys under an action's key root. The action is qualified, or `<item>#<action>`. */
export function actionKeys(book: Phrasebook, action: string, suffix: string): TextKey[] {
  const inline = splitPart(action);
  if (!inline) return [keyOf('actions.', action, suffix)];
  const [owner, id] = inline;
  const type = itemOf(book, owner)?.type ?? owner;
  return [
    ...itemOrTypeKeys(book, owner, `actions.${id}.${suffix}`),
    keyOf('types.', type, `${id}.${suffix}`),
  ];
}

/** An action's definition, when the phrasebook knows the ruleset. */
export function findAction(book: Phrasebook, action: string): LoadedAction | undefined {
  const inline = splitPart(action);
  if (!inline) return getOwn(book.definitions.ruleset?.rules.actions, action);
  const [owner, id] = inline;
  const item = itemOf(book, owner);
  const type = getOwn(book.definitions.contentTypes, item?.type ?? owner);
  return [...(item?.actions ?? []), ...(type?.actions ?? [])].find(
    (written): written is LoadedAction => 'id' in written && written.id === id,
  );
}

/** An action's name. */
export function actionName(book: Phrasebook, action: string): string {
  const defined = findAction(book, action);
  return book.required(
    [...explicitKey(defined?.pack, defined?.label), ...actionKeys(book, action, 'name')],
    action,
  );
}

/** A result's name; the band's, when the action's results are a band set. */
export function resultName(book: Phrasebook, action: string, result: string): string {
  const results = findAction(book, action)?.results;
  if (results && !Array.isArray(results)) return bandName(book, results.bands, result);
  return book.required(actionKeys(book, action, `results.${result}.name`), result);
}

/** A result band's name. */
export function bandName(book: Phrasebook, set: string, band: string): string {
  return book.required([keyOf('bands.', set, `${band}.name`)], band);
}

/** A roll step's name, else its action's. */
export function stepName(book: Phrasebook, reference: StepReference): string {
  return book.first(stepKeys(book, reference, 'name')) ?? actionName(book, reference.action);
}

/** The question that a choice or allocate step asks. */
export function stepPrompt(book: Phrasebook, reference: StepReference): string {
  return book.required(stepKeys(book, reference, 'prompt'), stepIdOf(reference.step));
}

function stepKeys(book: Phrasebook, { action, step }: StepReference, suffix: 'name' | 'prompt'): TextKey[] {
  const id = stepIdOf(step);
  const defined = findAction(book, action);
  const written = placedSteps(defined?.steps ?? []).find((found) => found.step.id === id)?.step;
  const label = written && 'label' in written ? written.label : undefined;
  const prompt = written && 'prompt' in written ? written.prompt : undefined;
  const explicit = explicitKey(defined?.pack, suffix === 'name' ? label : prompt);
  return [...explicit, ...actionKeys(book, action, `steps.${id}.${suffix}`)];
}

/** The last segment of a step's path, without the index of a participant or of a group's pass. */
function stepIdOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1).replace(/\[\d+\]$/, '');
}

/** A situational choice's name. */
export function situationalName(book: Phrasebook, id: string): string {
  const label = getOwn(book.definitions.ruleset?.rules.situational, id)?.label;
  return book.required([...explicitKey(packOf(id), label), keyOf('situational.', id, 'name')], id);
}

/** A roll tally's name. */
export function tallyName(book: Phrasebook, tally: string, pack?: string): string {
  return book.first(scopedKeys(book, `tallies.${tally}.name`, pack)) ?? tally;
}

/** The keys of a follow-up's text: the rules', an item's or a content type's. */
export function followUpKeys(book: Phrasebook, followUp: string, suffix: string): TextKey[] {
  const onContent = splitPart(followUp);
  if (!onContent) return [keyOf('followUps.', followUp, suffix)];
  const [owner, id] = onContent;
  const key = `followUps.${id}.${suffix}`;
  return [...itemOrTypeKeys(book, owner, key), keyOf('types.', owner, key)];
}

/** An offer's name; without one, the name of the action that it starts. */
export function offerName(book: Phrasebook, { followUp, action }: NamedOffer): string {
  return (
    book.first(followUpKeys(book, followUp, 'name')) ?? (action ? actionName(book, action.id) : followUp)
  );
}

/** The key of a creation start's text. The start is the ruleset's entry, or `<pack>:<id>`. */
export function creationKey(start: string | { id: string; pack: string }, suffix: string): TextKey {
  return keyOf('creation.', typeof start === 'string' ? start : qualify(start.pack, start.id), suffix);
}
