import {
  applyChanges,
  getOwn,
  sameJson,
  type AppliedEntry,
  type ApplyResult,
  type Change,
  type Character,
  type Homebrew,
} from '../../../engine/index.ts';
import { MODULE_ID } from '../base/index.ts';
import { withDeclaredEnding } from '../durations/defaults.ts';
import { withoutUnused } from '../homebrew/borrowed.ts';
import { defeatOperations } from '../conventions/defeat.ts';
import { difference, stampFor } from '../mapping/index.ts';
import type { Contribution, Contributions, Difference } from '../mapping/index.ts';
import { requireState, type CharacterState } from '../state/index.ts';
import { draftApplication } from './applying.ts';
import { Contributing, type Application } from './contributing.ts';
import { rollFaces } from './dice.ts';
import type { Parties } from './kinds.ts';
import { characterName, looksFor } from './looks.ts';
import { operationsFor } from './operations.ts';
import { rejectionFor } from './rejection.ts';
import { Outbox } from './outbox.ts';
import { OUTBOX_FLAG } from './sent.ts';
import { entryLeft } from './withdrawal.ts';

/** What the engine made of a batch that it accepted. */
export type Accepted = Extract<ApplyResult, { ok: true }>;

interface Page {
  state: CharacterState;
  file: Character;
  contributions: Contributions;
  flags: Record<string, string>;
}

/** An actor follows its character's name, unless someone has named it otherwise. */
function renaming(
  actor: Actor,
  { ruleset, file: before }: CharacterState,
  after: Character,
): { name?: string } {
  const old = characterName(ruleset, before);
  const name = characterName(ruleset, after);
  return name && name !== old && (old === undefined || old === actor.name) ? { name } : {};
}

/** A test of whether a contribution is to end. */
export type Ends = (contribution: Contribution, entry: AppliedEntry) => boolean;

/** The `setState` changes that turn one entry's state into another's. No change can remove a key. */
function stateChanges({ id, state: before }: AppliedEntry, { state = {} }: AppliedEntry): Change[] {
  return Object.entries(state)
    .filter(([key, value]) => !sameJson(getOwn(before, key), value))
    .map(([key, value]) => ({ type: 'setState', entry: id, key, value }));
}

/** The characters of one request as they will be. Nothing is written unless the whole request succeeds. */
export class Draft {
  readonly #pages = new Map<Actor, Page>();
  readonly #others: BatchOperation[] = [];

  /** What the request sends to other characters. `change` fills it with all that the rules send by themselves. */
  readonly outbox: Outbox;

  constructor(private readonly parties: Parties) {
    this.outbox = new Outbox(parties.sender.isGM);
  }

  #page(actor: Actor): Page {
    // Permissions were checked, and claims made, only for the request's targets.
    if (!this.parties.targets.some((target) => target === actor))
      throw new Error(`${actor.uuid} is not a target of this request.`);
    let page = this.#pages.get(actor);
    if (!page) {
      const state = requireState(actor);
      const contributions = new Map(state.stored.applied.map(({ id, contributions }) => [id, contributions]));
      page = { state, file: state.file, contributions, flags: {} };
      this.#pages.set(actor, page);
    }
    return page;
  }

  /** A target's file, with what has been drafted so far. */
  file(actor: Actor): Character {
    return this.#page(actor).file;
  }

  /** The contributions to a target's applied entries, with what has been drafted so far. */
  contributions(actor: Actor): Contributions {
    return this.#page(actor).contributions;
  }

  /**
   * Applies changes to a target, or throws why not. Each `applyEffect` among them is a contribution, as
   * `application` describes it. `applied` gives the IDs of the entries that they added or merged into.
   */
  change(
    actor: Actor,
    changes: readonly Change[],
    application: Application = { casting: foundry.utils.randomID() },
  ): Accepted & { applied: string[] } {
    const page = this.#page(actor);
    const { ruleset } = page.state;
    const contributing = new Contributing(application, this.parties.sender, (contribution, item, terms) =>
      withDeclaredEnding(contribution, { target: actor, state: page.state, file: page.file, item, terms }),
    );
    const named = contributing.withApplier(changes);
    let fitted = {};
    const attempt = (file: Character) =>
      applyChanges(ruleset, file, named, {
        ...page.state.inputsWith(file, named),
        dice: rollFaces,
        ...application.incoming,
        onApplyEffect: contributing.onApplyEffect,
        onOutOfBounds: (values) => (fitted = values),
      });
    const result = attempt(page.file);
    if (!result.ok)
      throw rejectionFor(this.parties.sender, { ...page, actor, changes: named, result, attempt });
    const before = page.file;
    const { character } = result;
    // Values that the batch left out of bounds are clamped, as hit points are when their maximum drops.
    page.file =
      Object.keys(fitted).length > 0
        ? { ...character, values: { ...character.values, ...fitted } }
        : character;
    page.contributions = contributing.after(page.contributions, before, page.file);
    this.outbox.follow(actor, result);
    return { ...result, applied: contributing.entries };
  }

  /**
   * Like `change`, for what one character applies or gives to another. `definition` is the homebrew that the changes
   * use. An entry that would only repeat an existing one, such as a second Prone, becomes a contribution to that one.
   */
  apply(actor: Actor, changes: readonly Change[], application?: Application, definition?: Homebrew) {
    return draftApplication(this, actor, changes, { application, definition, sender: this.parties.sender });
  }

  /** What is left of a target when some contributions end. An entry goes with its last one. Nothing is drafted. */
  without(actor: Actor, ends: Ends): { file: Character; contributions: Contributions } {
    const { state, file, contributions: before } = this.#page(actor);
    const { ruleset, definitions } = state;
    const contributions = new Map(before);
    const { applied: entries = [], ...rest } = file;
    const applied = entries.flatMap((entry) => {
      const all = before.get(entry.id) ?? [];
      const kept = all.filter((contribution) => !ends(contribution, entry));
      if (kept.length === all.length) return entry;
      if (kept.length > 0) contributions.set(entry.id, kept);
      else contributions.delete(entry.id);
      const holder = { ruleset, definitions, file, options: state.inputsWith(file) };
      return kept.length > 0 ? entryLeft(holder, entry, all, kept) : [];
    });
    return { file: applied.length > 0 ? { ...file, applied } : rest, contributions };
  }

  /** Ends some contributions on a target, by way of the engine. Gives how many entries had one of them. */
  withdraw(actor: Actor, ends: Ends): number {
    const page = this.#page(actor);
    const { file, contributions } = this.without(actor, ends);
    const left = new Map(file.applied?.map((entry) => [entry.id, entry]));
    const touched = (page.file.applied ?? []).filter((entry) => left.get(entry.id) !== entry);
    const changes = touched.flatMap((entry): Change[] => {
      const now = left.get(entry.id);
      return now ? stateChanges(entry, now) : [{ type: 'removeEffect', id: entry.id }];
    });
    if (changes.length > 0) this.change(actor, changes);
    // The engine has no change that sets an entry's applier or removes a state key, so those are written directly.
    const applied = page.file.applied?.map((entry) => left.get(entry.id) ?? entry);
    this.replace(actor, applied ? { ...page.file, applied } : page.file, contributions);
    return touched.length;
  }

  /** Puts a whole file in a target's place, for what no change writes: links, pins and endings. */
  replace(actor: Actor, file: Character, contributions?: Contributions): void {
    const page = this.#page(actor);
    page.file = file;
    page.contributions = contributions ?? page.contributions;
  }

  /** Sets one of the module's flags on a target, in the same write as its changes. */
  flag(actor: Actor, key: string, text: string): void {
    const { flags } = this.#page(actor);
    const path = `flags.${MODULE_ID}.${key}`;
    // Leave out a flag that would not change: Foundry answers such a write as it does a vetoed one.
    if (foundry.utils.getProperty(actor._source, path) === text) Reflect.deleteProperty(flags, path);
    else flags[path] = text;
  }

  /** Adds an operation on any other document, such as a chat card, to the same batch. */
  also(operation: BatchOperation): void {
    this.#others.push(operation);
  }

  /** What must be written to a target. Homebrew that it has borrowed goes once nothing uses it. */
  difference(actor: Actor): Difference {
    const { state, file, contributions } = this.#page(actor);
    return difference(state.stored, withoutUnused(file), looksFor(file), contributions);
  }

  /** All that the request writes, as the operations of one batch. */
  operations(): BatchOperation[] {
    const own = [...this.#pages].flatMap(([actor, { state, file, flags }]) => {
      const sent = this.outbox.textFor(actor, file);
      if (sent !== undefined) this.flag(actor, OUTBOX_FLAG, sent);
      const writes = this.difference(actor);
      const stamp = Object.keys(flags).length > 0 && stampFor(state.stored);
      return operationsFor(actor, {
        ...writes,
        actor: { ...writes.actor, ...flags, ...stamp, ...renaming(actor, state, file) },
      });
    });
    const marks = [...this.#pages].flatMap(([actor, { state, file }]) =>
      defeatOperations(actor, state, file),
    );
    return [...own, ...marks, ...this.#others];
  }
}
