import * as v from 'valibot';
import { contributionFrom, readContributions, type Contribution } from './contributions.ts';
import { APPLIED_TYPE, COPY_TYPE, type ActorSource, type EmbeddedSource } from './format.ts';
import { ACTOR_SYSTEM, EFFECT_SYSTEM, ITEM_SYSTEM } from './keys.ts';
import type { AppliedSystem, CharacterSystem, CopySystem } from './keys.ts';
import { shapeOf } from './storage.ts';

/** One of our embedded documents. */
export interface StoredEntry<System> {
  documentId: string;
  /** The entry's instance ID, unique within the character even where the stored ones are not. */
  id: string;
  disabled: boolean;
  origin: string | null;
  system: System;
}

/** One of our effects, of either format. */
export interface StoredApplied extends StoredEntry<AppliedSystem> {
  /** The entry's applier, or blank. Format 1 kept only the effect's `origin`. */
  appliedBy: string;
  /** Never empty. */
  contributions: Contribution[];
}

/** Our part of an Actor's data, with its embedded documents in file order. */
export interface Stored {
  system: CharacterSystem;
  copies: StoredEntry<CopySystem>[];
  applied: StoredApplied[];
}

/** Gives the engine's ID for the actor with a UUID, if there is such an actor. */
type IdOfActor = (uuid: string) => string | undefined;

const actorShape = shapeOf(ACTOR_SYSTEM);
const itemShape = shapeOf(ITEM_SYSTEM);
const effectShape = shapeOf(EFFECT_SYSTEM);

/**
 * Adds its contributions to an effect. One that stores none is of format 1, or came with an imported file, and gets a
 * single one. The actor's `format` cannot tell which, since an unlinked token mixes its own effects with those of its
 * base actor.
 */
function withContributions(effect: StoredEntry<AppliedSystem>, idOfActor: IdOfActor): StoredApplied {
  const { system, origin, documentId } = effect;
  const contributions = readContributions(system.contributions);
  if (contributions) return { ...effect, appliedBy: system.appliedBy, contributions };
  const appliedBy = system.appliedBy || (origin && idOfActor(origin)) || '';
  const only = contributionFrom({ origin, casting: system.casting || documentId, ending: system.ending });
  return { ...effect, appliedBy, contributions: [{ ...only, ...(appliedBy && { appliedBy }) }] };
}

/**
 * Picks our data out of an Actor's. Throws when it has the wrong shape. If its Items are as they were when last read,
 * `copies` from then saves reading them again.
 */
export function readStored(
  actor: ActorSource,
  idOfActor: IdOfActor = () => undefined,
  copies?: Stored['copies'],
): Stored {
  const taken = new Set(copies?.map(({ id }) => id));

  function entries<System extends { entry: string; order: number }>(
    documents: readonly EmbeddedSource[],
    type: string,
    shape: v.GenericSchema<unknown, System>,
  ): StoredEntry<System>[] {
    return documents
      .filter((document) => document.type === type)
      .map((document) => ({
        documentId: document._id ?? '',
        disabled: document.disabled ?? false,
        origin: document.origin ?? null,
        system: v.parse(shape, document.system),
      }))
      .sort((a, b) => a.system.order - b.system.order || (a.documentId < b.documentId ? -1 : 1))
      .map((stored) => {
        // A base actor and its unlinked token can each add an entry under the same ID.
        const { entry } = stored.system;
        const id = entry && !taken.has(entry) ? entry : `${entry || 'entry'}-${stored.documentId}`;
        taken.add(id);
        return { ...stored, id };
      });
  }

  return {
    system: v.parse(actorShape, actor.system),
    copies: copies ?? entries(actor.items, COPY_TYPE, itemShape),
    applied: entries(actor.effects, APPLIED_TYPE, effectShape).map((effect) =>
      withContributions(effect, idOfActor),
    ),
  };
}
