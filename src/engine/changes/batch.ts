import type { ValueRecord } from '../../formula/index.ts';
import { fail } from '../errors.ts';
import { rulesetFor, type Ruleset } from '../load/index.ts';
import type { ChangeOf, Character, FollowUpCause } from '../shapes/index.ts';
import type { Adjustment, ApplyOptions, FieldAdjustment } from './result.ts';
import { findEntry, Snapshot } from './snapshot.ts';

/** A batch on its way: the character so far, and what the changes so far have done. */
export class Batch {
  readonly adjustments: Adjustment[] = [];
  /** The adjustments of fields as formulas see them, with their tags. */
  readonly causes: FollowUpCause[] = [];
  readonly offered: ChangeOf<'offerFollowUp'>[] = [];
  /** The instance IDs that its changes have added, those removed again included. */
  readonly addedIds = new Set<string>();
  #character: Character;
  #ruleset: Ruleset | undefined;
  #snapshot: Snapshot | undefined;

  constructor(
    /** The ruleset without the character's homebrew. */
    readonly base: Ruleset,
    character: Character,
    readonly options: ApplyOptions,
  ) {
    this.#character = character;
  }

  /** Never changed in place: the input and every snapshot share it. */
  get character(): Character {
    return this.#character;
  }

  /** The ruleset with the character's homebrew. Throws if that doesn't load. */
  get ruleset(): Ruleset {
    return (this.#ruleset ??= rulesetFor(this.base, this.#character));
  }

  /** The character as it is now. Later changes don't affect it. */
  get snapshot(): Snapshot {
    return (this.#snapshot ??= new Snapshot(this.ruleset, this.#character, { links: this.options.links }));
  }

  /** The `batch` root. */
  get root(): ValueRecord {
    return { adjustments: this.causes };
  }

  /** Replaces some of the character's top-level keys. */
  write(keys: Partial<Character>): void {
    this.#become({ ...this.#character, ...keys });
  }

  /** Takes a top-level key out of the character. */
  clear(key: 'creating' | 'followUps' | 'homebrew'): void {
    const { [key]: cleared, ...character } = this.#character;
    if (cleared !== undefined) this.#become(character);
  }

  /** Reports a step of an adjust. Its tags are for formulas and follow-ups only. */
  report(adjustment: FieldAdjustment, tags: readonly string[]): void {
    const { field, by, requested = 0, taken = 0, reason, clamped = false } = adjustment;
    this.adjustments.push(adjustment);
    this.causes.push({ field, by, requested, taken, reason, clamped, tags: [...tags] });
  }

  /** Takes an instance ID for a new copy or applied entry. */
  claimId(id: string): void {
    const { applied = [] } = this.#character;
    const inFile = findEntry(this.#character, id) ?? applied.find((entry) => entry.id === id);
    if (inFile ?? this.snapshot.standardCopy(id)) fail('duplicate-id', { id });
    this.addedIds.add(id);
  }

  #become(character: Character): void {
    if (character.homebrew !== this.#character.homebrew) this.#ruleset = undefined;
    this.#character = character;
    this.#snapshot = undefined;
  }
}
