import {
  isRecord,
  type ApplyOptions,
  type Change,
  type Character,
  type State,
} from '../../../engine/index.ts';
import { actorAt } from '../base/index.ts';
import type { Terms } from '../durations/terms.ts';
import type { Contribution, Contributions } from '../mapping/index.ts';
import { actorOfCharacter, engineId } from '../state/index.ts';

/** What the contributions of one batch share. The rest comes from each `applyEffect`. */
export type Application = Omit<Contribution, 'user' | 'appliedBy' | 'state'> & {
  /** What the run of an action says of how long each item lasts. */
  terms?: ReadonlyMap<string, Terms>;
  /** Gives the dice of incoming-change effects, such as armour's, and hears what the others did. */
  incoming?: Pick<ApplyOptions, 'dice' | 'onIncomingEffect'>;
};

type Landing = Parameters<NonNullable<ApplyOptions['onApplyEffect']>>[0];

/** Follows the `applyEffect` changes of one batch, and makes a contribution of each. */
export class Contributing {
  readonly #landings: Landing[] = [];
  readonly #applier: string | undefined;

  constructor(
    private readonly application: Application,
    private readonly user: User,
    /** Gives a new contribution the ending that its content declares, unless it has one. */
    private readonly complete: (contribution: Contribution, item: string, terms?: Terms) => Contribution,
  ) {
    const source = actorAt(application.actor);
    this.#applier = source && engineId(source);
  }

  /** The changes, with the application's actor as the applier wherever they name none. */
  withApplier(changes: readonly Change[]): readonly Change[] {
    const appliedBy = this.#applier;
    if (appliedBy === undefined) return changes;
    return changes.map((change) =>
      isRecord(change) && change.type === 'applyEffect' ? { appliedBy, ...change } : change,
    );
  }

  /** For the engine's option of this name. */
  readonly onApplyEffect = (landing: Landing): void => void this.#landings.push(landing);

  /** The IDs of the entries that the batch added or merged into. */
  get entries(): string[] {
    return [...new Set(this.#landings.map(({ entry }) => entry))];
  }

  #contribution({ source, aura, active, appliedBy, state }: Landing['change']): Contribution {
    // A pack may name an applier other than the acting character, as when a trap makes one frightened of its maker.
    const isOther = appliedBy !== undefined && appliedBy !== this.#applier;
    const actor = (isOther && actorOfCharacter(appliedBy)?.uuid) || this.application.actor;
    const { terms, incoming: _incoming, ...shared } = this.application;
    const made = { ...shared, actor, user: this.user.id ?? undefined, appliedBy, state: state as State };
    // An aura's entry lasts as long as the aura, and one that is switched off has not begun.
    return aura || shared.aura || active === false ? made : this.complete(made, source, terms?.get(source));
  }

  /** Each entry's contributions after the batch, which has changed the file `old` into `file`. */
  after(before: Contributions, old: Character, file: Character): Contributions {
    const lists = new Map(before);
    const wereOff = new Set(old.applied?.filter(({ active }) => active === false).map(({ id }) => id));
    for (const { id, source, active, aura } of file.applied ?? []) {
      const begins = wereOff.has(id) && active !== false && !aura;
      if (begins) lists.set(id, before.get(id)?.map((one) => this.complete(one, source)) ?? []);
    }
    for (const { change, entry: id, mergedInto } of this.#landings) {
      const earlier = mergedInto ? (lists.get(id) ?? []) : [];
      // An entry's state may have been edited since its only application. Record the present state as that
      // contribution's, so that it is what remains if the new one ends.
      const kept =
        earlier.length === 1 ? earlier.map((only) => ({ ...only, state: mergedInto?.state })) : earlier;
      lists.set(id, [...kept, this.#contribution(change)]);
    }
    const standing = new Set(file.applied?.map(({ id }) => id));
    return new Map([...lists].filter(([id]) => standing.has(id)));
  }
}
