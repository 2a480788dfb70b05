import { type Choice, type InlineOption, localIdOf, packOf } from '../engine/index.ts';
import { actionKeys } from './action-text.ts';
import { type Phrasebook, explicitKey, type TextKey } from './phrasebook.ts';
import { itemOf, itemOrTypeKeys, ownerKeys, partKeys, splitPart } from './content-keys.ts';
import { type CharacterContext, findCopy } from './copy-names.ts';
import { argumentsOf } from './message.ts';
import { copyName, memberName, type NamedCopy } from './names.ts';
import { familyAdders } from './origins.ts';

/** A choice as computeSheet lists it and as a pause asks it. */
export interface NamedChoice {
  owner: string;
  id: string;
  slot?: { choice: string; number: number };
}

/** Where an option is offered. */
export interface OptionContext extends CharacterContext {
  choice?: NamedChoice;
  /** The action whose choice step offers it. */
  action?: string;
  /** The content that the action runs for, whose text names the values of a step first. */
  content?: string;
  /** The copies that instance IDs may name, in place of `character`. */
  copies?: readonly (NamedCopy & { id: string })[];
}

/** A choice's prompt; a slot's is worded with its number. */
export function choicePrompt(book: Phrasebook, choice: NamedChoice): string {
  return findPrompt(book, choice) ?? book.required(promptKeys(book, choice), choice.id);
}

/** A choice's prompt, when it has one. */
export function findPrompt(book: Phrasebook, choice: NamedChoice): string | undefined {
  return book.first(promptKeys(book, choice), argumentsOf({ slot: choice.slot?.number }));
}

function promptKeys(book: Phrasebook, choice: NamedChoice): TextKey[] {
  return [...writtenPrompt(book, choice), ...choiceKeys(book, choice, 'prompt')];
}

/** The label of any option of a choice or a choice step. */
export function optionName(book: Phrasebook, option: string | number, context: OptionContext = {}): string {
  const { choice, action } = context;
  const id = String(option);
  if (id === '#done')
    return book.standard(choice ? 'actions.options.done.pending.name' : 'actions.options.done.name');
  const added = splitPart(id);
  if (added) return book.required(itemOrTypeKeys(book, added[0], `options.${added[1]}.name`), id);

  const written = book.first(
    choice ? choiceKeys(book, choice, `options.${id}.name`) : stepOptionKeys(book, id, context),
  );
  if (written !== undefined) return written;
  const copy = choice ? undefined : (context.copies?.find((held) => held.id === id) ?? findCopy(id, context));
  if (copy) return copyName(book, copy);
  const owner = choice?.owner ?? action;
  return memberName(book, option, owner === undefined ? undefined : packOf(owner));
}

/** An inline option's or a value's description, as Markdown, when it has one. */
export function optionDescription(
  book: Phrasebook,
  option: string | number,
  choice: NamedChoice,
): string | undefined {
  return book.first(choiceKeys(book, choice, `options.${option}.description`));
}

function stepOptionKeys(book: Phrasebook, id: string, { action, content }: OptionContext): TextKey[] {
  const suffix = `options.${id}.name`;
  const own = action === undefined ? [] : actionKeys(book, action, suffix);
  return [
    ...(content === undefined ? [] : partKeys(book, content, suffix)),
    ...own,
    ...familyAdders(book, id).flatMap((pack) => own.map(({ key }) => ({ pack, key }))),
  ];
}

function choiceKeys(book: Phrasebook, { owner, id, slot }: NamedChoice, suffix: string): TextKey[] {
  return ownerKeys(book, owner, `choices.${slot?.choice ?? id}.${suffix}`);
}

/** Follows an owner's key root down through its inline options to the choice's own `prompt`. */
function writtenPrompt(book: Phrasebook, { owner, id, slot }: NamedChoice): TextKey[] {
  const [root = owner, ...nesting] = owner.split('.choices.');
  const steps = nesting.map((step) => step.split('.options.'));
  const declared =
    localIdOf(root) === 'rules'
      ? book.definitions.ruleset?.rules.choices.filter(({ pack }) => pack === packOf(root))
      : itemOf(book, root)?.choices;

  const wanted = slot?.choice ?? id;
  const top = declared?.find((choice) => choice.id === (steps[0]?.[0] ?? wanted));
  let choice: Choice | undefined = top;
  let pack = top?.pack;
  for (const [index, [, optionId]] of steps.entries()) {
    const options: InlineOption[] = choice && 'options' in choice.from ? choice.from.options : [];
    const option = options.find(({ id: written }) => written === optionId);
    pack = option?.pack ?? pack;
    choice = option?.choices?.find((inner) => inner.id === (steps[index + 1]?.[0] ?? wanted));
  }
  return explicitKey(pack, choice?.prompt);
}
