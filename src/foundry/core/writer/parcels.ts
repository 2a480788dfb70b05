// Changes that one character's rules send to other characters, as an actor's flag stores them until they arrive.
import * as v from 'valibot';
import { isRecord, type Change } from '../../../engine/index.ts';
import { FORMAT } from '../mapping/format.ts';

const parcelShape = v.object({
  id: v.string(),
  /**
   * The UUID of the actor that sends it. An unlinked token inherits its base actor's flags, so this tells whose parcel
   * it is.
   */
  actor: v.string(),
  /** The UUIDs of the actors that it is for. */
  to: v.pipe(v.array(v.pipe(v.string(), v.maxLength(256))), v.maxLength(1000)),
  changes: v.pipe(v.array(v.custom<Change>(isRecord)), v.maxLength(1000)),
  /** The ID of the sender's stored follow-up that it carries out, and that is cleared when it arrives. */
  followUp: v.optional(v.string()),
  /** Bounds the chain that it may set off: see `budgetAfter`. */
  budget: v.pipe(v.number(), v.maxValue(256)),
});

/** One batch of changes on its way to other characters. */
export type Parcel = v.InferOutput<typeof parcelShape>;

/** The budget of a parcel that no other parcel caused. */
export const FULL_BUDGET = 256;

/** How many parcels an actor keeps while nobody can deliver them. */
const MOST_KEPT = 100;

/**
 * The budget of each of the parcels that one parcel caused: they share its own, and one alone gets half. At 0 nothing
 * is sent. So two characters who hurt whoever hurts them stop after nine exchanges, and a crowd of them sooner.
 */
export const budgetAfter = (budget: number, caused: number) => Math.floor(budget / Math.max(2, caused));

/** An actor's own parcels among those in a flag's text. */
export function readParcels(text: string, actor: string): Parcel[] {
  const { success, output } = v.safeParse(v.pipe(v.string(), v.parseJson(), v.array(parcelShape)), text);
  return success ? output.filter((parcel) => parcel.actor === actor).slice(-MOST_KEPT) : [];
}

/** The flag's text for some parcels. */
export const parcelsText = (parcels: readonly Parcel[]) =>
  parcels.length > 0
    ? JSON.stringify(parcels.slice(-MOST_KEPT).map((parcel) => ({ format: FORMAT, ...parcel })))
    : '';
