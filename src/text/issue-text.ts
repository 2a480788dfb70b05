import { getOwn, localIdOf, type RulesIssue } from '../engine/index.ts';
import { type Phrasebook, keyOf, type TextKey } from './phrasebook.ts';
import { findPrompt, type NamedChoice, optionName } from './choice-text.ts';
import { ownerKeys } from './content-keys.ts';
import { type CharacterContext, sourceName } from './copy-names.ts';
import { contentName } from './names.ts';
import { type Data, isOption, namedData, standardWording } from './problem-wording.ts';

/** A rules issue, also one with a code from a newer engine. */
type Issue = Omit<RulesIssue, 'code'> & { code: string };

/** A rules issue in words: its pack's, else ours. */
export function issueText(book: Phrasebook, issue: Issue, context: CharacterContext = {}): string {
  const { code, id = '', source, data = {} } = issue;
  const args = namedData(book, data, context);
  const own = book.first(packKeys(book, code, id, data), args);
  if (own !== undefined) return own;

  const requirement =
    code === 'prerequisite-not-met' ? book.first(prerequisiteKeys(book, id), args) : undefined;
  // The spec asks for a phrase. A pack that wrote a whole sentence has said it all.
  if (requirement !== undefined && /[.!]$/.test(requirement)) return requirement;

  const choice = choiceOf(book, id);
  const worded = {
    ...data,
    requirement,
    owner: requirement === undefined ? undefined : ownerName(book, id),
    rule: localIdOf(id).replace(/.*\//, ''),
    choice: choice && findPrompt(book, choice),
    option: choice && isOption(data.option) ? optionName(book, data.option, { choice }) : data.option,
    source: source && source.type !== 'rules' ? sourceName(book, source, context) : undefined,
  };
  const variant = getOwn(VARIANTS, code);
  const applies = variant !== undefined && getOwn<unknown>(worded, variant) !== undefined;
  const wanted = { root: 'issues', variant: applies ? variant : undefined } as const;
  return standardWording(book, issue, wanted, namedData(book, worded, context));
}

/** Each variant is named after the argument that it adds, and applies when there is one. */
const VARIANTS: Partial<Record<RulesIssue['code'], string>> = {
  'prerequisite-not-met': 'owner',
  'too-many-picks': 'choice',
  'choice-not-applicable': 'choice',
  'too-many-copies': 'item',
};

/** The keys under which a pack words a whole issue. */
function packKeys(book: Phrasebook, code: string, id: string, data: Data): TextKey[] {
  if (code === 'constraint-failed') return [keyOf('constraints.', id)];
  if (code !== 'too-many-copies') return [];
  // The text of a type with both limits is about `max`, which is not what one item's copies break.
  const hasMax = getOwn(book.definitions.contentTypes, id)?.copies?.max !== undefined;
  return data.item !== undefined && hasMax ? [] : [keyOf('types.', id, 'copies')];
}

/** An inline option's prerequisite is under its own key, or else under that of the choice's owner. */
function prerequisiteKeys(book: Phrasebook, id: string): TextKey[] {
  const path = id.split('/');
  const suffix = `prerequisites.${path.pop()}`;
  return [...keyRoots(path), ...keyRoots(path.slice(0, -2))].flatMap((root) => ownerKeys(book, root, suffix));
}

/** The name of the content or inline option whose prerequisite an ID names. */
function ownerName(book: Phrasebook, id: string): string {
  const path = id.split('/').slice(0, -1);
  const last = path.at(-1) ?? id;
  if (path.length === 1) return contentName(book, last);
  return book.first(keyRoots(path).flatMap((root) => ownerKeys(book, root, 'name'))) ?? last;
}

/**
 * The key roots that the owner in an issue's ID may have. The owner is content or `<pack>:rules`, then a
 * choice and an option for each inline option; the ID doesn't say which choice is a slot.
 */
function keyRoots([first, ...nesting]: string[]): string[] {
  if (first === undefined) return [];
  const under = (declared: (choice: string) => string) =>
    nesting
      .map((step, index) => (index % 2 === 0 ? `.choices.${declared(step)}` : `.options.${step}`))
      .join('');
  const endings = new Set([under((choice) => choice), under((choice) => slotOf(choice)?.choice ?? choice)]);
  return [...endings].map((ending) => first + ending);
}

function slotOf(id: string): NamedChoice['slot'] {
  const [, choice, number] = /^(.+?)-(-?\d+)$/.exec(id) ?? [];
  return choice === undefined ? undefined : { choice, number: Number(number) };
}

/** The choice that an issue's ID names, if it names one with a prompt. */
function choiceOf(book: Phrasebook, issueId: string): NamedChoice | undefined {
  const path = issueId.split('/');
  const id = path.pop();
  if (id === undefined) return undefined;
  return keyRoots(path)
    .flatMap((owner) => [
      { owner, id },
      { owner, id, slot: slotOf(id) },
    ])
    .find((choice) => findPrompt(book, choice) !== undefined);
}
