// A character as it would be without its hidden contributions. All of this takes plain data.
import { isRecord, type AppliedEntry, type Character } from '../../../engine/index.ts';
import { withoutUnused } from '../homebrew/borrowed.ts';
import type { Contribution, Stored, StoredApplied } from '../mapping/index.ts';

/** A character's file and the documents that hold it. */
export interface Holding {
  file: Character;
  stored: Stored;
}

/** Works out an entry as it is when only `kept` remain of `all` its contributions. */
export type Unmerge = (
  entry: AppliedEntry,
  all: readonly Contribution[],
  kept: readonly Contribution[],
) => AppliedEntry;

/** Whether a contribution is kept from players. */
export const isHidden = ({ hidden }: Contribution) => hidden === true;

/** The instance ID or content ID that an action, a roll's item, a change or an offer refers to. */
function nameIn({ type, id, entry, source }: Record<string, unknown>): unknown {
  if (entry !== undefined) return entry;
  if (type === 'item' && typeof id === 'string') return id.split(/[/#]/)[0];
  if (type === 'removeEffect' || type === 'toggleEffect') return id;
  return type === undefined ? source : undefined;
}

/** Whether an action, a roll's item, a change or an offer names one of some entries or items, or comes from one. */
export function mentions(data: unknown, secrets: ReadonlySet<string>): boolean {
  if (!isRecord(data)) return false;
  const name = nameIn(data);
  return (typeof name === 'string' && secrets.has(name)) || mentions(data.source, secrets);
}

/** Leaves out the hidden contributions. An entry that has no others goes, with the offers that it brought. */
export function unhidden({ file, stored }: Holding, unmerge: Unmerge): Holding {
  const { applied: entries = [], followUps: offers = [], ...rest } = file;
  const documents: StoredApplied[] = [];
  const applied = entries.flatMap((entry) => {
    const document = stored.applied.find(({ id }) => id === entry.id);
    const kept = document?.contributions.filter((contribution) => !isHidden(contribution)) ?? [];
    if (!document || kept.length === 0) return [];
    documents.push({ ...document, contributions: kept });
    return kept.length === document.contributions.length
      ? entry
      : unmerge(entry, document.contributions, kept);
  });
  const gone = entries.filter(({ id }) => !documents.some((document) => document.id === id));
  const goneIds = new Set(
    gone.flatMap(({ id, source }) => (applied.some((it) => it.source === source) ? id : [id, source])),
  );
  const followUps = offers.filter((offer) => !mentions(offer, goneIds));
  const left = {
    ...rest,
    ...(applied.length > 0 && { applied }),
    ...(followUps.length > 0 && { followUps }),
  };
  return {
    // An improvised effect is defined in its holder's homebrew, from where it would reach lists and exports.
    file: withoutUnused(left),
    stored: { ...stored, applied: documents },
  };
}
