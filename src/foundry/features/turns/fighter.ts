import { startAction, type Change, type LogEntry, type RoutedChange } from '../../../engine/index.ts';
import { localize, owns, Refusal } from '../../core/base/index.ts';
import {
  actionKey,
  draftTurnOffers,
  turnOffersOf,
  type Actable,
  type TurnAction,
} from '../../core/offers/index.ts';
import { nameFor } from '../../core/secrecy/index.ts';
import { actorOfCharacter, requireState, type CharacterState } from '../../core/state/index.ts';
import { rollFaces, type Draft } from '../../core/writer/index.ts';
import { runsMoments } from './settings.ts';
import { rollsOfTurn, turnActionsOf, type Moment } from './turn-actions.ts';

/** What the fighters of one request share. */
export interface Fight {
  draft: Draft;
  combat: string;
  /** The UUIDs of the actors that the draft may change. */
  claimed: ReadonlySet<string>;
}

/** The total of a log entry, if it is a roll. A loss such as `-1d4` is given as a positive number. */
function rolledIn(entry: LogEntry): number[] {
  if (!('total' in entry) || typeof entry.total !== 'number') return [];
  return ['field' in entry ? Math.abs(entry.total) : entry.total];
}

/** One character of a combat, while the writer runs its turn actions. */
export class Fighter {
  /** The totals of the rolls that were made for it. */
  readonly rolls: number[] = [];
  /** What could not be done, in words for the GM. */
  readonly problems: string[] = [];
  readonly #state: CharacterState;
  #offers: TurnAction[];

  constructor(
    readonly actor: Actor.Stored,
    readonly token: TokenDocument | undefined,
    private readonly fight: Fight,
  ) {
    this.#state = requireState(actor);
    const stored = turnOffersOf(actor);
    this.#offers = stored?.combat === fight.combat ? stored.actions : [];
  }

  get id(): string {
    return this.#state.file.id;
  }

  get #now(): Actable {
    const file = this.fight.draft.file(this.actor);
    return { ruleset: this.#state.ruleset, file, inputs: this.#state.inputsWith(file) };
  }

  #offer(action: TurnAction): void {
    this.#offers = [...this.#offers.filter((other) => actionKey(other) !== actionKey(action)), action];
  }

  #recipients({ to, character }: RoutedChange): Actor.Stored[] {
    if (to === 'self') return [this.actor];
    if (to === 'applied') return this.fight.draft.outbox.audience.holdersOf(this.actor);
    const other = character === undefined ? undefined : actorOfCharacter(character);
    if (!other) return [];
    // A player can link their character to anyone, so a link may only change a character that the same
    // players own.
    if (game.users.players.every((player) => !owns(player, this.actor) || owns(player, other)))
      return [other];
    this.problems.push(localize('OCF.Turns.NotLinked', { name: nameFor(other) }));
    return [];
  }

  /** Drafts a run's changes, as one batch for each character. */
  #apply(proposed: readonly RoutedChange[]): void {
    const { draft, claimed } = this.fight;
    const routed = proposed.flatMap((one) =>
      this.#recipients(one).map((actor) => ({ actor, change: one.change })),
    );
    const application = { actor: this.actor.uuid, casting: foundry.utils.randomID() };
    for (const [actor, own] of Map.groupBy(routed, (one) => one.actor)) {
      const changes: Change[] = own.map(({ change }) => change);
      try {
        if (claimed.has(actor.uuid)) draft.change(actor, changes, application);
        else draft.outbox.send(this.actor, [actor], changes);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        this.problems.push(error.message);
      }
    }
  }

  /**
   * Runs an action. If it needs a decision or a player's dice, it is offered to the owner instead. A failure
   * is noted in `problems`, and does not stop the other characters' actions.
   */
  #run(id: string, dice: 'auto' | 'pause', params?: Record<string, string>): void {
    const { ruleset, file, inputs } = this.#now;
    const policy = { dice, choices: 'pause', allocations: 'pause' } as const;
    const result = startAction(ruleset, file, { action: { id }, params, ...inputs, policy }, rollFaces);
    if ('errors' in result) {
      const [error] = result.errors;
      // The engine says `unknown-action` for an action that is merely unavailable now. That is no failure.
      if (!error || (error.code === 'unknown-action' && error.data?.action === id)) return;
      const { text } = this.#state;
      const reason = text.error(error, { character: file });
      this.problems.push(localize('OCF.Turns.Failed', { action: text.action(id), reason }));
    } else if (result.status === 'paused') this.#offer({ id, params });
    else {
      this.rolls.push(...result.log.flatMap((entry) => rolledIn(entry)));
      this.#apply(result.proposedChanges);
    }
  }

  /** Runs the game's `turn-boundary` actions. Each is given only the parameters that it declares. */
  crossBoundary(turns: { ended?: string; started?: string }): void {
    const { definitions } = this.#state;
    for (const id of turnActionsOf(definitions).boundary) {
      const declared = definitions.rules.actions[id]?.params ?? {};
      const given = Object.entries(turns).filter(([key, value]) => value !== undefined && key in declared);
      this.#run(id, 'auto', Object.fromEntries(given));
    }
  }

  /** Whether the game has an action for a moment. */
  has(moment: Moment): boolean {
    return Boolean(turnActionsOf(this.#state.definitions).at.get(moment)?.length);
  }

  /** Runs the game's actions for a moment. Players roll their own dice. */
  reach(moment: Moment): void {
    const actions = runsMoments.get() ? turnActionsOf(this.#state.definitions).at.get(moment) : [];
    for (const id of actions ?? []) this.#run(id, this.actor.hasPlayerOwner ? 'pause' : 'auto');
  }

  /** Drops the offers from its last turn that were not taken. */
  forgetOffers(): void {
    this.#offers = [];
  }

  /** Offers the rolls that are due on its turn, such as a death save. */
  offerRolls(): void {
    for (const action of rollsOfTurn(this.#now, this.#state.definitions)) this.#offer(action);
  }

  /** Writes its offers to the draft. `over` records that the combat's end has been run for it. */
  finish(over?: true): void {
    const { draft, combat } = this.fight;
    draftTurnOffers(draft, this.actor, { actor: this.actor.uuid, combat, over, actions: this.#offers });
  }
}
