import * as v from 'valibot';
import { isRecord, type State } from '../../../engine/index.ts';

/** What on its applier keeps a contribution going. With neither `item` nor `field`, the applier need only exist. */
const concentrationShape = v.object({
  /** The content of the applier's own entry, such as a marker for concentrating. */
  item: v.optional(v.string()),
  /** A field of the applier's that is true while it concentrates. */
  field: v.optional(v.string()),
  /** The casting that made that entry or set that field, if it is not the contribution's own. */
  casting: v.optional(v.string()),
  /** The applier's share of the card has not been applied yet. */
  pending: v.optional(v.boolean()),
});

export type Concentration = v.InferOutput<typeof concentrationShape>;

/** One application's part in an applied entry. An entry has several where `reapply` has merged them. */
export const contributionShape = v.object({
  /** Shared by all that one application, one run of an action or one aura put on its targets. */
  casting: v.string(),
  /** The UUID of the actor who applied it. */
  actor: v.optional(v.string()),
  /** On an unlinked token: the ID of the base actor's effect that it was merged in from. */
  inherited: v.optional(v.string()),
  /** The ID of the user who applied it. */
  user: v.optional(v.string()),
  /** The `appliedBy` that it gave the entry. */
  appliedBy: v.optional(v.string()),
  /** The state that it was applied with. */
  state: v.optional(v.custom<State>(isRecord)),
  /** When it ends. `core/durations` reads this, and treats a kind that it does not know as no ending. */
  ending: v.optional(v.unknown()),
  /** The ID of the applier's aura that put it here. */
  aura: v.optional(v.string()),
  /** The instance ID of the applier's own entry that its aura comes from. */
  sustainedBy: v.optional(v.string()),
  concentration: v.optional(concentrationShape),
  /** Whether it is kept from players. */
  hidden: v.optional(v.boolean()),
});

export type Contribution = v.InferOutput<typeof contributionShape>;

/** Lists of contributions, the oldest first, by the instance IDs of their entries. */
export type Contributions = ReadonlyMap<string, readonly Contribution[]>;

const jsonText = v.pipe(v.string(), v.parseJson());
const listShape = v.pipe(jsonText, v.array(contributionShape), v.nonEmpty());

/** The contributions that an effect stores; nothing if it stores none that can be read. */
export function readContributions(text: string): Contribution[] | undefined {
  const parsed = text ? v.safeParse(listShape, text) : undefined;
  return parsed?.success ? parsed.output : undefined;
}

/** What format 1 kept instead of contributions. `ending` is JSON text. */
export interface Provenance {
  origin?: string | null;
  casting: string;
  ending: string;
}

/** A provenance as the contribution that it stands for. */
export function contributionFrom({ origin, casting, ending }: Provenance): Contribution {
  const parsed = ending ? v.safeParse(jsonText, ending) : undefined;
  return { casting, ...(origin && { actor: origin }), ...(parsed?.success && { ending: parsed.output }) };
}
