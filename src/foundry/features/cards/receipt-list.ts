// The list of receipts as an actor's flag stores it. A receipt that cannot be read never counts as "not
// applied", since the card could then be applied twice.
import * as v from 'valibot';
import { isRecord, mapValues, type Source } from '../../../engine/index.ts';
import { contributionFrom, contributionShape, FORMAT } from '../../core/mapping/index.ts';

/** How many of an actor's latest applications can be undone. */
export const UNDO_DEPTH = 30;

const editsShape = v.array(
  v.object({
    path: v.array(v.string()),
    before: v.optional(v.unknown()),
    after: v.optional(v.unknown()),
    at: v.optional(v.number()),
    implied: v.optional(v.number()),
  }),
);

const endedShape = v.record(v.string(), v.array(contributionShape));

const consequencesShape = v.object({
  /** The actions that the character was asked to run. */
  actions: v.array(v.string()),
  /** What each offer of changes does when it is taken, in the order that they come up. */
  offers: v.array(v.object({ followUp: v.string(), edits: editsShape, ended: endedShape })),
});

/** What the rules called for after a share. */
export type Consequences = v.InferOutput<typeof consequencesShape>;

const undoShape = v.object({
  /** What the share did to the file, apart from its own contributions. */
  edits: editsShape,
  /** The applied entries that it contributed to. */
  applied: v.array(v.string()),
  /** The contributions that it ended, by their entries. */
  ended: endedShape,
  consequences: v.optional(consequencesShape),
});

const provenanceShape = v.object({ origin: v.nullable(v.string()), casting: v.string(), ending: v.string() });

const undoOfFormat1 = v.pipe(
  v.object({ edits: editsShape, provenance: v.record(v.string(), provenanceShape) }),
  v.transform(({ edits, provenance }) => ({
    edits,
    applied: [] as string[],
    ended: mapValues(provenance, (one) => [contributionFrom(one)]),
  })),
);

/**
 * The keys that a receipt has in every format. An unlinked token inherits its base actor's flags, so `actor`
 * says whose receipt it is.
 */
const identityShape = v.looseObject({ card: v.string(), share: v.number(), actor: v.string() });

/** What each field took, after resistances and bounds. */
const tookShape = v.array(
  v.object({
    field: v.string(),
    by: v.number(),
    /** How the amount came to this field, unless the change named it: `absorbed`, `overflow`, `reset` or `carry`. */
    reason: v.optional(v.string()),
    clamped: v.optional(v.boolean()),
    /** The field's value before the share. */
    from: v.optional(v.number()),
  }),
);

/** The effects that changed an amount on its way in. */
const effectsShape = v.array(
  v.object({
    source: v.custom<Source>(isRecord),
    op: v.string(),
    value: v.number(),
    dice: v.optional(v.string()),
  }),
);

/** Stands where receipts were lost: any card from up to this time may have been applied. */
const gapShape = v.object({ actor: v.string(), lostUntil: v.number() });

/**
 * The record that one share of a card was applied. It is kept on the actor, so that it is written with the
 * changes or not at all.
 */
export interface Receipt {
  card: string;
  share: number;
  actor: string;
  took: v.InferOutput<typeof tookShape>;
  effects?: v.InferOutput<typeof effectsShape>;
  undo?: v.InferOutput<typeof undoShape>;
}

type StoredReceipt = v.InferOutput<typeof identityShape>;

/** One actor's receipts, the oldest first. */
export interface ReceiptList {
  actor: string;
  stored: StoredReceipt[];
  /**
   * Set if receipts were lost: any card up to this time may have been applied. It is infinite until the list
   * is next written.
   */
  lostUntil?: number;
}

function read<Output>(shape: v.GenericSchema<unknown, Output>, data: unknown): Output | undefined {
  const { success, output } = v.safeParse(shape, data);
  return success ? output : undefined;
}

/** An actor's own receipts among those in a flag's text. */
export function readReceipts(text: string, actor: string): ReceiptList {
  const members = read(v.pipe(v.string(), v.parseJson(), v.array(v.unknown())), text || '[]');
  const list: ReceiptList = { actor, stored: [], lostUntil: members ? undefined : Infinity };
  for (const member of members ?? []) {
    const receipt = read(identityShape, member);
    const gap = receipt ? undefined : (read(gapShape, member) ?? { actor, lostUntil: Infinity });
    if (receipt?.actor === actor) list.stored.push(receipt);
    if (gap?.actor === actor) list.lostUntil = Math.max(list.lostUntil ?? 0, gap.lostUntil);
  }
  return list;
}

/** The receipt for one share of a card. One that is damaged, or of a newer format, counts but cannot be undone. */
export function receiptIn({ stored }: ReceiptList, card: string, share: number): Receipt | undefined {
  const found = stored.find((receipt) => receipt.card === card && receipt.share === share);
  if (!found) return undefined;
  const { actor, format = 1 } = found;
  const undo =
    format === 1
      ? read(undoOfFormat1, found.undo)
      : format === FORMAT
        ? read(undoShape, found.undo)
        : undefined;
  return {
    card,
    share,
    actor,
    took: read(tookShape, found.took) ?? [],
    effects: read(effectsShape, found.effects),
    undo,
  };
}

/** A change to a list of receipts. */
export interface Revision {
  add?: Receipt;
  drop?: Receipt | readonly Receipt[];
  /** The time of each card that is still in the chat, by its ID. */
  cards: ReadonlyMap<string, number>;
}

/**
 * The flag's new text. Receipts of deleted cards are dropped, and only the latest `UNDO_DEPTH` keep what Undo
 * needs.
 */
export function receiptsText(
  { actor, stored, lostUntil }: ReceiptList,
  { add, drop, cards }: Revision,
): string {
  const dropped = [drop ?? []].flat();
  const kept = stored.filter(
    ({ card, share }) => cards.has(card) && !dropped.some((one) => one.card === card && one.share === share),
  );
  const all = add ? [...kept, { format: FORMAT, ...add }] : kept;
  const trimmed = all.map((receipt, at) =>
    at < all.length - UNDO_DEPTH ? { ...receipt, undo: undefined } : receipt,
  );
  const doubted = lostUntil === undefined ? [] : [...cards.values()].filter((time) => time <= lostUntil);
  const latest = doubted.reduce((most, time) => Math.max(most, time), 0);
  const gap = doubted.length > 0 ? [{ format: FORMAT, actor, lostUntil: latest }] : [];
  return JSON.stringify([...gap, ...trimmed]);
}
