// Between the form for a homebrew item and the item itself. All of this takes plain data.
import {
  getOwn,
  withoutKey,
  type Action,
  type ContentItem,
  type Effect,
  type Literal,
  type LoadedContentType,
  type LoadedItem,
  type Step,
} from '../../../../engine/index.ts';
import { USES_KEY } from '../../../core/homebrew/terms.ts';

/** The action that spends one of an item's uses, or applies the item. */
export const USE_ACTION = 'homebrew-use';

/** What the form says of an item, but for its words. */
export interface ItemValues {
  fields: Record<string, Literal>;
  tags: string[];
  effects: Effect[];
  uses?: number;
}

/** A loaded effect or action without the `pack` key that loading added. */
export const unloaded = <Part extends { pack: string }>({ pack: _, ...part }: Part) => part;

const SHOWN_BY_FORM = [
  'id',
  'localId',
  'pack',
  'type',
  'typeName',
  'tags',
  'fields',
  'fieldPacks',
  'effects',
  'extends',
];
const HAS_OWN_TEXT = ['option', 'params', 'action'];

/** The start of a copy of a pack's item. It extends the original only if that has more than the form shows. */
export function variantOf(original: LoadedItem, id: string): ContentItem {
  const hasMore =
    Object.keys(original).some((key) => !SHOWN_BY_FORM.includes(key)) ||
    original.effects?.some(({ op }) => HAS_OWN_TEXT.includes(op));
  return {
    id,
    type: original.typeName,
    ...(hasMore && { extends: original.id }),
    ...(original.grantOnly && { grantOnly: false }),
  };
}

/** How many uses the form has given an item. */
export function usesOf(item?: Pick<ContentItem, 'state'>): number | undefined {
  const most = getOwn(item?.state, USES_KEY)?.max;
  return typeof most === 'number' ? most : undefined;
}

function useAction(hasUses: boolean, applies: boolean): Action {
  const apply = [{ type: 'applyEffect', source: 'item.id' }] as const;
  const spend: Step[] = [
    {
      id: 'spend',
      kind: 'changes',
      changes: [{ type: 'adjustState', entry: 'self', key: USES_KEY, by: -1 }],
    },
  ];
  const land: Step[] = [
    { id: 'land', kind: 'changes', each: 'target', to: 'target', changes: [...apply] },
    { id: 'keep', kind: 'changes', when: 'size(participants.target) == 0', changes: [...apply] },
  ];
  return {
    id: USE_ACTION,
    ...(hasUses && { available: `self.${USES_KEY} > 0` }),
    ...(applies && { participants: { target: {} } }),
    steps: [...(hasUses ? spend : []), ...(applies ? land : [])],
  };
}

/** The item that the form is making, and what it started from. */
export interface Making {
  type: LoadedContentType;
  /** Whether it is only ever applied. */
  isCondition: boolean;
  /** The item as it is written so far. */
  written: ContentItem;
  /** The item that the form started from, with all that it inherits. */
  loaded?: LoadedItem;
}

/** An item with the form's values. It gets a Use action if it has uses, or has something to apply and no action for that. */
export function itemWith(
  { type, isCondition, written, loaded }: Making,
  { fields, tags, effects, uses }: ItemValues,
): ContentItem {
  const others = (loaded?.actions ?? []).filter((action) => !('id' in action && action.id === USE_ACTION));
  const applies = effects.some(({ scope }) => scope === 'applied');
  const isUsed =
    !isCondition && (uses !== undefined || (applies && others.length === 0 && !type.actions?.length));
  const counter =
    uses === undefined ? {} : { [USES_KEY]: { type: 'integer', default: uses, min: 0, max: uses } as const };
  const actions = [...others.map(unloaded), ...(isUsed ? [useAction(uses !== undefined, applies)] : [])];
  const hasNewActions = isUsed || others.length < (loaded?.actions?.length ?? 0);
  const parts = {
    tags,
    fields,
    effects,
    state: { ...withoutKey(written.state ?? {}, USES_KEY), ...counter },
    ...(hasNewActions && { actions }),
  };
  // Empty parts are left out, except an empty list in an item that extends another, where it overrides the inherited
  // one.
  const isSaid = ([, part]: [string, unknown]) =>
    typeof part !== 'object' ||
    Object.keys(part ?? {}).length > 0 ||
    (Array.isArray(part) && written.extends !== undefined);
  return Object.fromEntries(Object.entries({ ...written, ...parts }).filter(isSaid));
}
