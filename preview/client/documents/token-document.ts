import {
  type Data,
  DEFAULT_LEVEL_ID,
  DEFAULT_TOKEN,
  DOCUMENT_OWNERSHIP_LEVELS,
  type DocumentName,
  getProperty,
  syntheticActor,
  TOKEN_DISPOSITIONS,
} from '../../shared/index.ts';
import type { Box, Offset } from '../canvas/grid.ts';
import type { Token } from '../canvas/token.ts';
import { canvas, CONFIG, game } from '../core/globals.ts';
import { DataModel } from '../data/data-model.ts';
import {
  BooleanField,
  DocumentIdField,
  type Fields,
  TextureField,
  NumberField,
  ObjectField,
  SchemaField,
  StringField,
} from '../data/fields.ts';
import type { Actor } from './actor.ts';
import type { Combatant } from './combat.ts';
import { Document } from './document.ts';
import type { Scene } from './scene.ts';
import { integerField } from './schema.ts';
import type { User } from './user.ts';

/** The shapes that the preview table has. They make no difference to the spaces that a token is on. */
export const TOKEN_SHAPES = { ELLIPSE_1: 0, ELLIPSE_2: 1, RECTANGLE_1: 4 };

/** What a token takes from its actor's `prototypeToken`. */
export function prototypeTokenFields(): Fields {
  const bar = () => new SchemaField({ attribute: new StringField({ nullable: true, initial: null }) });
  return {
    name: new StringField({ required: true }),
    displayName: integerField(),
    actorLink: new BooleanField(),
    width: new NumberField({ positive: true, initial: 1 }),
    height: new NumberField({ positive: true, initial: 1 }),
    texture: new SchemaField({ src: new TextureField({ initial: DEFAULT_TOKEN }) }),
    disposition: new NumberField({
      initial: TOKEN_DISPOSITIONS.HOSTILE,
      choices: Object.values(TOKEN_DISPOSITIONS),
    }),
    displayBars: integerField(),
    sight: new SchemaField({ enabled: new BooleanField() }),
    bar1: bar(),
    bar2: bar(),
    flags: new ObjectField(),
  };
}

/** What a token's bar shows. */
export interface BarAttribute {
  type: 'bar' | 'value';
  attribute: string;
  value: number;
  max?: number;
  editable: boolean;
}

/** A bar of a token, with the numbers that it had when the token was last prepared. */
export interface PreparedBar {
  attribute: string | null;
  value?: number;
  max?: number;
}

/** The paths under `system` that a token or the combat tracker can show. */
type Tracked = Record<'bar' | 'value', string[][]>;

/** A token on a scene. */
export class TokenDocument extends Document {
  static override documentName = 'Token' as const;
  declare name: string;
  declare actorId: string | null;
  declare actorLink: boolean;
  declare x: number;
  declare y: number;
  declare width: number;
  declare height: number;
  declare hidden: boolean;
  declare level: string;
  declare sight: { enabled: boolean };
  declare disposition: number;
  declare displayName: number;
  declare displayBars: number;
  declare texture: { src: string };
  declare bar1: PreparedBar;
  declare bar2: PreparedBar;
  #synthetic?: { actor: Actor; base: Data; delta: unknown };

  static override defineSchema(): Fields {
    return {
      ...prototypeTokenFields(),
      actorId: new DocumentIdField(),
      delta: new ObjectField(),
      x: integerField(),
      y: integerField(),
      elevation: integerField(),
      depth: new NumberField({ initial: 1 }),
      shape: new NumberField({ initial: TOKEN_SHAPES.RECTANGLE_1, choices: Object.values(TOKEN_SHAPES) }),
      level: new StringField({ required: true, initial: DEFAULT_LEVEL_ID }),
      hidden: new BooleanField(),
    };
  }

  /** A type without an entry of its own gets those of all types. */
  static _getConfiguredTrackedAttributes(type = ''): Tracked | undefined {
    const configured = CONFIG.Actor.trackableAttributes;
    const entries = configured[type] ? [configured[type]] : Object.values(configured);
    const paths = (kind: keyof Tracked) =>
      entries.flatMap((entry) => entry[kind].map((path) => path.split('.')));
    return entries.length > 0 ? { bar: paths('bar'), value: paths('value') } : undefined;
  }

  static getTrackedAttributes(type?: string): Tracked {
    return this._getConfiguredTrackedAttributes(type) ?? { bar: [], value: [] };
  }

  static getTrackedAttributeChoices(attributes = this.getTrackedAttributes()) {
    return Object.entries(attributes).flatMap(([group, paths]) =>
      paths.map((path) => ({ group, value: path.join('.'), label: path.join('.') })),
    );
  }

  /** Whether it has an actor of its own that nobody has asked for yet. */
  get isLazyDelta(): boolean {
    return !this.actorLink && !this.#synthetic;
  }

  get baseActor(): Actor | null {
    return game.actors.get(this.actorId) ?? null;
  }

  get actor(): Actor | null {
    const base = this.baseActor;
    if (!base || this.actorLink) return base;
    if (!this.#synthetic) {
      const source = syntheticActor({ ...base._stored, _id: base.id }, this._stored);
      const actor = new CONFIG.Actor.documentClass(source, {
        parent: this,
        strict: false,
        prepare: false,
      }) as Actor;
      this.#synthetic = { actor, base: base._stored, delta: this._stored.delta };
      actor.reset();
      this._prepareBars();
    }
    return this.#synthetic.actor;
  }

  get isLinked(): boolean {
    return this.actorLink;
  }

  get isSecret(): boolean {
    return this.disposition === TOKEN_DISPOSITIONS.SECRET && !this.testUserPermission(game.user, 'OBSERVER');
  }

  /** Foundry draws no token of a level that cannot be seen from the viewed one. Here no level sees another. */
  get object(): Token | null {
    const isDrawn = canvas.ready && this.parent === canvas.scene && this.level === canvas.scene?._view;
    return (isDrawn && canvas.tokens.get(this.id)) || null;
  }

  get combatant(): Combatant | null {
    return game.combat?.getCombatantsByToken(this)[0] ?? null;
  }

  get inCombat(): boolean {
    return this.combatant !== null;
  }

  getSize({ width, height }: Pick<Box, 'width' | 'height'> = this): Pick<Box, 'width' | 'height'> {
    return (this.parent as Scene).grid._sizeOf(width, height);
  }

  getOccupiedGridSpaceOffsets({ x, y, width, height }: Box = this): Offset[] {
    return (this.parent as Scene).grid._spacesUnder({ x, y, ...this.getSize({ width, height }) });
  }

  /** Lays the delta over the base actor again if either has changed, and then gives the synthetic actor. */
  _refreshActor(): Actor | undefined {
    const made = this.#synthetic;
    const base = this.baseActor;
    if (!made) return undefined;
    if (this.actorLink || base?.id !== made.actor.id) return this.#dropActor();
    if (made.base === base._stored && made.delta === this._stored.delta) return undefined;
    this.#synthetic = { actor: made.actor, base: base._stored, delta: this._stored.delta };
    made.actor._load(syntheticActor({ ...base._stored, _id: base.id }, this._stored), false);
    made.actor.reset();
    return made.actor;
  }

  #dropActor(): undefined {
    for (const app of Object.values(this.#synthetic?.actor.apps ?? {})) void app.close();
    this.#synthetic = undefined;
  }

  override getUserLevel(user: User = game.user): number {
    return this.actor?.getUserLevel(user) ?? DOCUMENT_OWNERSHIP_LEVELS.NONE;
  }

  override getEmbeddedDocument(name: DocumentName, id: string): Document | undefined {
    if (name !== 'Actor' || this.actorLink) return super.getEmbeddedDocument(name, id);
    return this.actor?.id === id ? this.actor : undefined;
  }

  /** The base class's constructor prepares a token before its private fields exist. */
  override prepareData(): void {
    if (#synthetic in this && !this.isLazyDelta) this._prepareBars();
  }

  _prepareBars(): void {
    for (const name of ['bar1', 'bar2'] as const) {
      const { value, max } = this.getBarAttribute(name) ?? {};
      Object.assign(this[name], { value, max });
    }
  }

  /** Follows a write to its actor, or to what that holds. */
  _onRelatedUpdate(): void {
    this._prepareBars();
    void this.object?.animate({ bar1: this.bar1, bar2: this.bar2 });
  }

  /** A bar can be edited only if a field of the model's schema holds its value. */
  getBarAttribute(bar: string, { alternative }: { alternative?: string } = {}): BarAttribute | null {
    const attribute = alternative ?? getProperty(this, `${bar}.attribute`);
    const system = this.actor?.system;
    if (typeof attribute !== 'string' || !attribute || !system) return null;
    const isEditable = (path: string) =>
      !(system instanceof DataModel) || system.schema.getField(path) instanceof NumberField;
    const held = getProperty(system, attribute);
    if (typeof held === 'number')
      return { type: 'value', attribute, value: held, editable: isEditable(attribute) };
    const value = getProperty(held, 'value');
    const max = getProperty(held, 'max');
    if (value === undefined || max === undefined) return null;
    return {
      type: 'bar',
      attribute,
      value: Math.trunc(Number(value)),
      max: Math.trunc(Number(max)),
      editable: isEditable(`${attribute}.value`),
    };
  }

  hasStatusEffect(statusId: string): boolean {
    return this.actor?.statuses.has(statusId) ?? false;
  }

  async toggleCombatant({ active = !this.inCombat } = {}): Promise<boolean> {
    if (!active) await this.combatant?.delete();
    else await TokenDocument.createCombatants([this]);
    return this.inCombat;
  }

  static async createCombatants(tokens: TokenDocument[]): Promise<Document[]> {
    const [combat] = game.combat
      ? [game.combat]
      : await CONFIG.Combat.documentClass.createDocuments([{ active: true }]);
    const data = tokens
      .filter((token) => !token.inCombat)
      .map(({ id, parent, actorId, hidden }) => ({ tokenId: id, sceneId: parent?.id, actorId, hidden }));
    return combat?.createEmbeddedDocuments('Combatant', data) ?? [];
  }

  /** Foundry's own steps, which a module's subclass calls first. */
  _preCreate(): undefined {
    return undefined;
  }

  _preUpdate(): undefined {
    return undefined;
  }

  _onDelete(_options: Data, userId: string): void {
    this.#dropActor();
    if (userId === game.userId) void this.combatant?.delete();
  }
}
