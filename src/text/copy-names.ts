import {
  type Applied,
  type Character,
  type Copy,
  evaluationOf,
  getOwn,
  type Sheet,
  type Source,
} from '../engine/index.ts';
import { type Bundle } from './bundle.ts';
import { type CopyValues } from './block.ts';
import { contentName, copyName, fieldName, type NamedCopy } from './names.ts';
import { situationalName } from './action-text.ts';

/** The character that instance IDs belong to. With its sheet, copies have their own names and kept templates. */
export interface CharacterContext {
  character?: Character;
  sheet?: Sheet;
}

/** All that wording knows of a copy or an applied entry. */
export type HeldCopy = NamedCopy & CopyValues;

/** A copy or an applied entry of a sheet. */
export function heldCopy(holder: Copy | Applied, sheet: Sheet): HeldCopy {
  return {
    item: holder.item.id,
    templates: 'templates' in holder ? holder.templates.map(({ template }) => template.id) : undefined,
    name: getOwn(sheet.copyNames, holder.id),
    merged: holder.view,
    state: holder.state,
    computed: getOwn(sheet.copies, holder.id),
  };
}

/** A copy or an applied entry by its instance ID. A sheet that came as JSON has no evaluation, so the file serves. */
export function findCopy(id: string, { character, sheet }: CharacterContext): HeldCopy | undefined {
  const holder = sheet && evaluationOf(sheet)?.holder(id);
  if (holder) return heldCopy(holder, sheet);
  const isIt = (entry: { id: string }) => entry.id === id;
  const applied = character?.applied?.find(isIt);
  if (applied) return { item: applied.source, state: applied.state };
  const saved = character?.features?.find(isIt) ?? character?.inventory?.find(isIt);
  const item = saved?.item ?? sheet?.standardCopies?.find(({ entry }) => entry === id)?.item;
  if (item === undefined) return undefined;
  const { templates, state } = saved ?? {};
  return { item, templates, state, name: getOwn(sheet?.copyNames, id), computed: getOwn(sheet?.copies, id) };
}

/** The name of a copy or applied entry; its instance ID when the character doesn't have it. */
export function entryName(bundle: Bundle, id: string, context: CharacterContext): string {
  const copy = findCopy(id, context);
  return copy ? copyName(bundle, copy) : id;
}

/** Names where a breakdown line, a roll item or a rules issue came from. */
export function sourceName(bundle: Bundle, source: Source, context: CharacterContext = {}): string {
  const { type, entry } = source;
  // An inline option's ID goes on from its owner's, who is the one to name.
  const id = source.id?.replace(/\/.*/, '');
  if (type === 'rules' || type === 'app' || type === 'step') return bundle.standard(`sources.${type}`);
  if (id === undefined)
    return entry === undefined ? bundle.standard('sources.rules') : entryName(bundle, entry, context);
  if (type === 'field') return fieldName(bundle, id, getOwn(context.sheet?.values, id)?.name);
  if (type === 'situational') return situationalName(bundle, id);
  const copy = entry === undefined ? undefined : findCopy(entry, context);
  const isTheCopy = copy && (copy.item === id || copy.templates?.includes(id));
  return isTheCopy ? copyName(bundle, copy) : contentName(bundle, id);
}
