import type { Source } from '../errors.ts';
import type { LoadedItem } from '../load/index.ts';
import type { ChoicePath } from '../shapes/change-targets.ts';

/** Content that declares follow-ups which a change may offer. */
export interface FollowUpOwner {
  content: LoadedItem;
  source: Source;
}

/** Who proposes some changes, and for whom. */
export interface Proposer {
  /** The references in a change for a participant or a link may be of packs that only they load. */
  recipient: 'self' | 'participant' | 'link';
  /** What `entry: self` names. */
  entry?: string | undefined;
  /** What `entry: picked` names. */
  picked?: string | undefined;
  /** What `pick: self` names. */
  pick?: { path: ChoicePath; option: string | number } | undefined;
  /** Where an `offerFollowUp` looks before the rules, nearest first. */
  owners?: readonly FollowUpOwner[];
  /** Whether the character has a copy or applied entry with this instance ID. */
  hasInstance(id: string): boolean;
  /** The instance IDs of the copies that earlier changes add. Resolving an `addItem` adds to it. */
  added: Set<string>;
  /** Called for each element of a `forEach`, which counts toward a safety limit. */
  countRepeat(): void;
}
