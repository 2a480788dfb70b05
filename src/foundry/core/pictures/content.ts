import { getOwn, HOMEBREW, packOf, remembered, type Ruleset } from '../../../engine/index.ts';
import type { Text } from '../../../text/index.ts';
import type { CharacterState } from '../state/index.ts';
import { conditionsOf } from '../statuses/appliable.ts';
import { fallbackIcon, matchIcon, type IconTable } from '../statuses/icon-match.ts';
import { chosenIconOf, iconOf, pictureAt, statusIcons, wordedId } from '../statuses/icons.ts';
import { CONTENT_ICONS } from './tables.ts';

/** Some content or an action, by its ID. `entry` is the copy that it is. */
export interface Pictured {
  id: string;
  entry?: string;
}

type Stored = CharacterState['stored'];

/** How many words of a description are looked up. */
const MOST_WORDS = 4;

const hasInitial = (id: string) => /(^|[:.#])[a-z][^:.#]*$/i.test(id);

const copiesById = new WeakMap<Stored, Map<string | undefined, Stored['copies'][number]>>();
let table: IconTable | undefined;
const known = new Map<string, string | undefined>();

/**
 * The icon for an ID with a word that ends in a key of the table, as "longbow" ends in "bow". `matchIcon` looks only at
 * starts.
 */
function byEnding(id: string): string | undefined {
  const words = id.replace(/^.*[:.#]/, '').split('-');
  const keys = [...CONTENT_ICONS.keys()].filter((key) => key.length > 3 || key === 'bow' || key === 'axe');
  const found = keys.find((key) => words.some((word) => word.endsWith(key)));
  return found && CONTENT_ICONS.get(found)?.name;
}

function bundledFor(id: string): string | undefined {
  table ??= new Map([...statusIcons, ...[...CONTENT_ICONS].map(([word, { name }]) => [word, name] as const)]);
  if (!known.has(id)) known.set(id, matchIcon(table, id) ?? byEnding(id));
  return known.get(id);
}

/** The icon for some words, else for the content's type. */
function bundledForContent({ content }: Ruleset, id: string, words: string): string | undefined {
  const type = getOwn(content, id)?.type.replace(/(?=[A-Z])/g, '-');
  return bundledFor(words) ?? (type && bundledFor(type));
}

/**
 * The address of an applied effect's icon. A condition has that of its status. Anything else that would get only its
 * initial has the picture of its card, and a name without an initial, such as "-2 AC", goes by its description.
 */
export function effectPicture(definitions: Ruleset, item: string, text: Text, description?: string): string {
  const id = wordedId(item, text);
  const isStatus = packOf(item) !== HOMEBREW && conditionsOf(definitions).has(item);
  if (isStatus || chosenIconOf(item, text) || matchIcon(statusIcons, id)) return iconOf(item, text);
  const described = hasInitial(id) ? [] : (description ?? text.description(item))?.match(/[a-z]+/gi);
  const words = described?.slice(0, MOST_WORDS).join('-') || id;
  return pictureAt(bundledFor(id) ?? bundledForContent(definitions, item, words) ?? fallbackIcon(words));
}

/** The picture that a user gave a copy's Item. */
function ownPicture(actor: Actor, { stored }: CharacterState, { id, entry }: Pictured): string | undefined {
  const copies = remembered(copiesById, stored, () => new Map(stored.copies.map((one) => [one.id, one])));
  const copy = copies.get(entry);
  const img = copy?.system.item === id && actor.items.get(copy.documentId)?.img;
  return img && img !== foundry.documents.Item.DEFAULT_ICON ? img : undefined;
}

/**
 * The address of the picture of a character's content or action: the user's own, else one that goes with a word of
 * its ID, else its type's, else its initial.
 */
export function pictureFor(actor: Actor, state: CharacterState, pictured: Pictured): string {
  const { id } = pictured;
  const words = wordedId(id, state.text);
  return (
    ownPicture(actor, state, pictured) ??
    pictureAt(
      chosenIconOf(id, state.text) ?? bundledForContent(state.definitions, id, words) ?? fallbackIcon(words),
    )
  );
}
