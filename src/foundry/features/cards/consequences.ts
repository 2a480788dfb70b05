// Undo also takes back what followed from a card's changes, such as falling unconscious at 0 hit points. That
// is done by taking an offer, later and without a receipt. So when a share is applied, what each new offer
// would do is worked out and kept in the share's receipt.
import {
  applyChanges,
  computeSheet,
  getOwn,
  isRecord,
  sameJson,
  type ApplyOptions,
  type Character,
  type Offer,
  type Ruleset,
} from '../../../engine/index.ts';
import type { Contributions } from '../../core/mapping/index.ts';
import type { Consequences } from './receipt-list.ts';
import { editsBetween, reversed, type Edit } from './reversal.ts';

/** One offer may bring up another: unconscious, and so no longer concentrating. */
const MAX_OFFERS = 12;

/** A character just after a card's changes. */
export interface Changed {
  ruleset: Ruleset;
  inputs: ApplyOptions;
  file: Character;
  contributions: Contributions;
}

/**
 * The actions and edits of the offers that a card's changes brought up. `known` are the offers that were open
 * before.
 */
export function consequencesOf(
  { ruleset, inputs, file: start, contributions }: Changed,
  known: readonly Offer[],
): Consequences | undefined {
  const seen = new Set(known.map(({ id }) => id));
  const offersIn = (file: Character) =>
    computeSheet(ruleset, file, inputs.competing, inputs.links, inputs.appliers).offers.filter(
      ({ id, to }) => to === 'self' && !seen.has(id),
    );
  const actions = new Set<string>();
  const offers: Consequences['offers'] = [];
  let file = start;
  let open = offersIn(file);
  for (let step = 0; step < MAX_OFFERS; step++) {
    const [offer, ...others] = open;
    if (!offer) break;
    open = others;
    if (offer.action) actions.add(offer.action.id);
    const result = offer.changes && applyChanges(ruleset, file, offer.changes, inputs);
    // A stored offer's ID may be used again once it is taken, so only the other offers are marked as seen.
    if (!result?.ok || offer.kind === 'derived') seen.add(offer.id);
    if (!result?.ok) continue;
    const edits = editsBetween(file, result.character).filter(({ path }) => path[0] !== 'followUps');
    const ended = edits.flatMap(({ path: [list, id = '', key], after }) =>
      list === 'applied' && key === undefined && !after
        ? [[id, Array.from(contributions.get(id) ?? [])] as const]
        : [],
    );
    if (edits.length > 0) offers.push({ followUp: offer.followUp, edits, ended: Object.fromEntries(ended) });
    file = result.character;
    open = offersIn(file);
  }
  return actions.size + offers.length > 0 ? { actions: [...actions], offers } : undefined;
}

const sourceOf = (entry: unknown) => (isRecord(entry) ? entry.source : undefined);

/**
 * Matches an edit that an offer was predicted to make with the file as it is, where an added entry may have
 * got another ID. Undefined if the edit was never made.
 */
function asMade(file: Character, edit: Edit, implied: (field: string) => unknown): Edit | undefined {
  const [section, id = '', key] = edit.path;
  if (section === 'applied' && key === undefined) {
    const held = file.applied?.findLast(({ source }) => source === sourceOf(edit.after ?? edit.before));
    if (edit.after) return held && { path: ['applied', held.id], after: held };
    return held ? undefined : edit;
  }
  if (section !== 'values') return 'file' in reversed(file, [edit]) ? edit : undefined;
  const before = edit.before ?? implied(id);
  if (sameJson(getOwn(file.values, id) ?? implied(id), before)) return undefined;
  return typeof before === 'number' ? { ...edit, implied: before } : edit;
}

/**
 * Takes back what some offers did to a character, the latest first, and returns the edits that it reversed.
 * Offers that were never taken are skipped. `implied` gives a field's default.
 */
export function withoutOffers(
  now: Pick<Changed, 'file' | 'contributions'>,
  { offers }: Consequences,
  implied: (field: string) => unknown,
): (Pick<Changed, 'file' | 'contributions'> & { edits: Edit[] }) | { conflict: Edit } {
  const isOpen = (followUp: string) => now.file.followUps?.some((stored) => stored.followUp === followUp);
  const contributions = new Map(now.contributions);
  const undone: Edit[] = [];
  let { file } = now;
  for (const { edits, ended } of offers.filter(({ followUp }) => !isOpen(followUp)).toReversed()) {
    const made = edits.flatMap((edit) => asMade(file, edit, implied) ?? []);
    const result = reversed(file, made);
    if ('conflict' in result) return result;
    for (const {
      path: [section, id = '', key],
      after,
    } of made) {
      if (section !== 'applied' || key !== undefined) continue;
      const list = after ? undefined : getOwn(ended, id);
      if (list?.length) contributions.set(id, list);
      else contributions.delete(id);
    }
    undone.push(...made);
    file = result.file;
  }
  return { file, contributions, edits: undone };
}
