import {
  Applied,
  type Character,
  getOwn,
  type HeldContent,
  localIdOf,
  remembered,
  type Sheet,
  type Source,
} from '../engine/index.ts';
import { situationalName } from './action-text.ts';
import { type CopyValues } from './block.ts';
import { type Phrasebook } from './phrasebook.ts';
import { partKeys, splitPart } from './content-keys.ts';
import { contentName, copyName, fieldName, type NamedCopy } from './names.ts';

/** The character that instance IDs belong to. With its sheet, copies have their own names and kept templates. */
export interface CharacterContext {
  character?: Character;
  sheet?: Sheet;
}

/** All that wording knows of a copy, an applied entry, or picked or granted content. */
export type HeldCopy = NamedCopy & CopyValues;

/** A sheet's lists, by the keys that wording looks things up by. */
interface SheetIndex {
  copies: ReadonlyMap<string, NamedCopy>;
  computed: ReadonlyMap<number | undefined, CopyValues['computed']>;
  templates: ReadonlyMap<number | undefined, readonly string[]>;
}

const indexes = new WeakMap<Sheet, SheetIndex>();

function indexOf({ activations = [], activationValues = [], templated = [], copyNames }: Sheet): SheetIndex {
  const copies = new Map<string, NamedCopy & { templates: string[] }>();
  for (const { via, item, entry, parent } of activations) {
    if (entry === undefined) continue;
    if (via === 'copy') copies.set(entry, { item, templates: [], name: getOwn(copyNames, entry) });
    const isOnCopy = via === 'template' && parent !== undefined && activations[parent]?.via === 'copy';
    if (isOnCopy) copies.get(entry)?.templates.push(item);
  }
  return {
    copies,
    computed: new Map(activationValues.map(({ activation, values }) => [activation, values])),
    templates: new Map(templated.map(({ activation, templates }) => [activation, templates])),
  };
}

/** Content that a character has, with the values that its sheet lists for it. */
export function heldCopy({ kind, item, view, state, holder, position }: HeldContent, sheet: Sheet): HeldCopy {
  const own = { item: item.id, merged: view, state };
  if (kind === 'applied' && holder instanceof Applied) return { ...own, aura: holder.entry.aura };
  const index = remembered(indexes, sheet, indexOf);
  if (kind === 'copy' && holder)
    return { ...index.copies.get(holder.id), ...own, computed: getOwn(sheet.copies, holder.id) };
  return { ...own, templates: index.templates.get(position), computed: index.computed.get(position) };
}

/** What names a copy or an applied entry, by its instance ID. */
export function findCopy(id: string, { character, sheet }: CharacterContext): NamedCopy | undefined {
  const listed = sheet && remembered(indexes, sheet, indexOf).copies.get(id);
  if (listed) return listed;
  const isIt = (entry: { id: string }) => entry.id === id;
  const applied = character?.applied?.find(isIt);
  if (applied) return { item: applied.source, aura: applied.aura };
  const saved = character?.features?.find(isIt) ?? character?.inventory?.find(isIt);
  return saved && { item: saved.item, templates: saved.templates };
}

/** The name of a copy or applied entry; its instance ID when the character doesn't have it. */
export function entryName(book: Phrasebook, id: string, context: CharacterContext): string {
  const copy = findCopy(id, context);
  return copy ? copyName(book, copy) : id;
}

/** Names where a breakdown line, a roll item or a rules issue came from. */
export function sourceName(book: Phrasebook, source: Source, context: CharacterContext = {}): string {
  const { type, entry } = source;
  if (type === 'rules' || type === 'app' || type === 'step') return book.standard(`sources.${type}`);
  // The ID of a choice or an inline option goes on from its owner's, who is the one to name.
  const [id, choice, option] = source.id?.split('/') ?? [];
  if (id === undefined)
    return entry === undefined ? book.standard('sources.rules') : entryName(book, entry, context);
  if (type === 'field') return fieldName(book, id, getOwn(context.sheet?.values, id)?.name);
  if (type === 'situational') return situationalName(book, id);
  if (localIdOf(id) === 'rules') {
    const picked = book.first(partKeys(book, id, `choices.${choice}.options.${option}.name`));
    return picked ?? book.standard('sources.rules');
  }
  const [item, aura] = splitPart(id) ?? [id];
  if (aura !== undefined) return copyName(book, { item, aura });
  const copy = entry === undefined ? undefined : findCopy(entry, context);
  const isTheCopy = copy && (copy.item === id || copy.templates?.includes(id));
  return isTheCopy ? copyName(book, copy) : contentName(book, id);
}
