import { type Data, DEFAULT_TOKEN, DOCUMENT_OWNERSHIP_LEVELS, getProperty } from '../../shared/index.ts';
import { CONFIG, game } from '../core/globals.ts';
import { Hooks } from '../core/hooks.ts';
import { escapeHTML } from '../core/html.ts';
import { BooleanField, DocumentIdField, type Fields, NumberField } from '../data/fields.ts';
import { Roll } from '../dice/roll.ts';
import { expireEffects } from './active-effect.ts';
import type { Actor } from './actor.ts';
import { ChatMessage } from './chat-message.ts';
import { Document } from './document.ts';
import type { DocumentCollection } from './document-collection.ts';
import { integerField, subTypeFields } from './schema.ts';
import type { TokenDocument } from './token-document.ts';
import type { User } from './user.ts';

/** A token's place in a combat. */
export class Combatant extends Document {
  static override documentName = 'Combatant' as const;
  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;
  /** The value that the tracker shows, as it was when the combatant was last prepared. */
  declare resource: unknown;

  static override defineSchema(): Fields {
    return {
      ...subTypeFields('Combatant', 'base'),
      actorId: new DocumentIdField(),
      tokenId: new DocumentIdField(),
      sceneId: new DocumentIdField(),
      initiative: new NumberField({ required: true }),
      hidden: new BooleanField(),
      defeated: new BooleanField(),
    };
  }

  get combat(): Document | null {
    return this.parent;
  }

  get token(): TokenDocument | null {
    return game.scenes.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }

  get actor(): Actor | null {
    return this.token?.actor ?? game.actors.get(this.actorId) ?? null;
  }

  get name(): string {
    return this.token?.name ?? this.actor?.name ?? 'Unknown';
  }

  get img(): string {
    return this.token?.texture.src ?? this.actor?.img ?? DEFAULT_TOKEN;
  }

  get isDefeated(): boolean {
    return this.defeated || Boolean(this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED));
  }

  override get visible(): boolean {
    return this.isOwner || !this.hidden;
  }

  override prepareData(): void {
    this.updateResource();
  }

  updateResource(): unknown {
    const path = getProperty(game.settings.get('core', 'combatTrackerConfig'), 'resource');
    return (this.resource = (path ? getProperty(this.actor?.system, String(path)) : null) ?? null);
  }

  override getUserLevel(user: User = game.user): number {
    return this.actor?.getUserLevel(user) ?? DOCUMENT_OWNERSHIP_LEVELS.NONE;
  }

  /** A host system without a formula, as the table's is, cannot roll until a module gives one. */
  _getInitiativeFormula(): string {
    return String(CONFIG.Combat.initiative.formula ?? game.system.initiative);
  }

  getInitiativeRoll(formula?: string): Roll {
    return new Roll(formula ?? this._getInitiativeFormula());
  }
}

interface TurnState {
  round: number;
  turn: number | null;
  combatantId: string | null;
  tokenId: string | null;
}

/** An encounter. */
export class Combat extends Document {
  static override documentName = 'Combat' as const;
  declare active: boolean;
  declare round: number;
  declare turn: number | null;
  declare combatants: DocumentCollection<Combatant>;
  declare turns: Combatant[];
  declare current: TurnState;
  declare previous: TurnState;

  static override defineSchema(): Fields {
    return {
      ...subTypeFields('Combat', 'base'),
      active: new BooleanField(),
      round: integerField(),
      turn: new NumberField({ required: true, integer: true, min: 0 }),
    };
  }

  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  get settings(): unknown {
    return game.settings.get('core', 'combatTrackerConfig');
  }

  get started(): boolean {
    return this.round > 0;
  }

  get isActive(): boolean {
    return this.active;
  }

  override prepareData(): void {
    super.prepareData();
    const rank = ({ initiative }: Combatant) => initiative ?? -Infinity;
    this.turns = this.combatants.contents.sort((a, b) => rank(b) - rank(a) || (a.id > b.id ? 1 : -1));
    const { round, turn, combatant } = this;
    const current = { round, turn, combatantId: combatant?.id ?? null, tokenId: combatant?.tokenId ?? null };
    this.previous = Object.hasOwn(this, 'current') ? this.current : current;
    this.current = current;
  }

  getCombatantsByToken(token: TokenDocument | string): Combatant[] {
    return this.combatants.filter(
      ({ tokenId }) => tokenId === (typeof token === 'string' ? token : token.id),
    );
  }

  getCombatantsByActor(actor: Actor): Combatant[] {
    return actor.token
      ? this.getCombatantsByToken(actor.token)
      : this.combatants.filter(({ actorId }) => actorId === actor.id);
  }

  async startCombat(): Promise<this> {
    const changes = { round: 1, turn: 0 };
    Hooks.callAll('combatStart', this, changes);
    await this.update(changes);
    return this;
  }

  nextTurn(): Promise<this> {
    const turn = this.#turnFrom((this.turn ?? -1) + 1);
    return !this.started || turn < 0 ? this.nextRound() : this.#go('combatTurn', this.round, turn, 1);
  }

  previousTurn(): Promise<this> {
    return this.turn ? this.#go('combatTurn', this.round, this.turn - 1, -1) : this.previousRound();
  }

  nextRound(): Promise<this> {
    return this.#go('combatRound', this.round + 1, Math.max(this.#turnFrom(0), 0), 1);
  }

  async previousRound(): Promise<this> {
    if (!this.started) return this;
    return this.#go(
      'combatRound',
      this.round - 1,
      this.round > 1 ? Math.max(this.turns.length - 1, 0) : null,
      -1,
    );
  }

  async endCombat(): Promise<this> {
    await this.delete();
    return this;
  }

  /** The first turn from a place on that is played, or -1. */
  #turnFrom(first: number): number {
    const skips = getProperty(this.settings, 'skipDefeated');
    return this.turns.findIndex(({ isDefeated }, at) => at >= first && !(skips && isDefeated));
  }

  async #go(hook: string, round: number, turn: number | null, direction: number): Promise<this> {
    // No time passes between round 0 and round 1.
    const delta = (Math.max(round, 1) - Math.max(this.round, 1)) * CONFIG.time.roundTime;
    const changes = { round, turn };
    const options = { direction, worldTime: { delta } };
    Hooks.callAll(hook, this, changes, options);
    await this.update(changes, options);
    return this;
  }

  async setInitiative(id: string, initiative: number): Promise<void> {
    await this.combatants.get(id, { strict: true })?.update({ initiative });
  }

  async rollInitiative(ids: string | string[], { formula }: { formula?: string } = {}): Promise<this> {
    for (const combatant of this.combatants.filter(
      ({ id, isOwner }) => isOwner && [ids].flat().includes(id),
    )) {
      const roll = await combatant.getInitiativeRoll(formula).evaluate();
      await combatant.update({ initiative: roll.total });
      const speaker = ChatMessage.getSpeaker({ actor: combatant.actor, token: combatant.token });
      const flavor = `${escapeHTML(combatant.name)} rolls for Initiative!`;
      await roll.toMessage({ speaker, flavor }, combatant.hidden ? { messageMode: 'gm' } : {});
    }
    return this;
  }

  rollAll(): Promise<this> {
    return this.rollInitiative(
      this.combatants.filter(({ initiative }) => initiative === null).map(({ id }) => id),
    );
  }

  _onUpdate(changes: Data): void {
    if (!('round' in changes || 'turn' in changes)) return;
    // Foundry runs its turn events first, and they are asynchronous.
    const { previous, current } = this;
    queueMicrotask(() => {
      expireEffects();
      Hooks.callAll('combatTurnChange', this, previous, current);
    });
  }
}
