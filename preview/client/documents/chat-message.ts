import { asData, type Data, DOCUMENT_OWNERSHIP_LEVELS } from '../../shared/index.ts';
import { TextEditor } from '../applications/text-editor.ts';
import { renderTemplate } from '../applications/templates.ts';
import type { Token } from '../canvas/token.ts';
import { canvas, CONFIG, game } from '../core/globals.ts';
import { Hooks } from '../core/hooks.ts';
import { parseElements } from '../core/html.ts';
import {
  ArrayField,
  BooleanField,
  DocumentIdField,
  type Fields,
  HTMLField,
  NumberField,
  SchemaField,
  StringField,
} from '../data/fields.ts';
import { Roll } from '../dice/roll.ts';
import type { Actor } from './actor.ts';
import { Document } from './document.ts';
import { integerField, subTypeFields } from './schema.ts';
import type { TokenDocument } from './token-document.ts';
import type { User } from './user.ts';

/** A roll that has been made, stored as JSON text. */
class RollField extends StringField {
  override initialize(value: unknown): unknown {
    return Roll.fromJSON(String(value));
  }

  protected override cast(value: unknown): unknown {
    return typeof value === 'string' ? value : JSON.stringify(value);
  }

  protected override fault(value: unknown): string | false {
    return !asData(JSON.parse(String(value))).evaluated && 'a Roll in a message must be evaluated';
  }
}

interface Speaker {
  scene: string | null;
  token: string | null;
  actor: string | null;
  alias?: string;
}

const whispersTo = (data: Data) =>
  Array.isArray(data.whisper) && data.whisper.length > 0 ? data.whisper : undefined;

/** A line of the chat. Every page receives every message; a whisper is only not drawn. */
export class ChatMessage extends Document {
  static override documentName = 'ChatMessage' as const;
  declare author: User | null;
  declare content: string;
  declare flavor: string;
  declare speaker: Speaker;
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];
  declare timestamp: number;

  static override defineSchema(): Fields {
    const id = () => new DocumentIdField();
    return {
      ...subTypeFields('ChatMessage', 'base'),
      style: integerField(),
      author: new StringField({ initial: () => game.userId }),
      timestamp: new NumberField({ initial: Date.now }),
      flavor: new HTMLField(),
      content: new HTMLField(),
      speaker: new SchemaField({ scene: id(), actor: id(), token: id(), alias: new StringField() }),
      whisper: new ArrayField(id()),
      blind: new BooleanField(),
      rolls: new ArrayField(new RollField()),
      sound: new StringField({ nullable: true, initial: null }),
    };
  }

  static getSpeaker(
    given: { actor?: Actor | null; token?: TokenDocument | Token | null; alias?: string } = {},
  ): Speaker {
    const spoken =
      given.token ?? (given.actor ? given.actor.getActiveTokens()[0] : canvas.tokens.controlled[0]);
    const token = spoken && 'document' in spoken ? spoken.document : spoken;
    const actor = token?.actor ?? given.actor ?? game.user.character;
    const alias = given.alias ?? token?.name ?? actor?.name ?? game.user.name;
    return { scene: canvas.scene?.id ?? null, token: token?.id ?? null, actor: actor?.id ?? null, alias };
  }

  static getSpeakerActor({ scene, token, actor }: Speaker): Actor | null {
    return game.scenes.get(scene)?.tokens.get(token)?.actor ?? game.actors.get(actor) ?? null;
  }

  static getWhisperRecipients(name: string): User[] {
    return game.users.filter((user) => (/^[gd]m$/i.test(name) ? user.isGM : user.name === name));
  }

  static applyMode(data: Data, mode = String(game.settings.get('core', 'messageMode'))): Data {
    if (!(mode in CONFIG.ChatMessage.modes)) throw new Error(`"${mode}" is not a message mode.`);
    const gms = whispersTo(data) ?? this.getWhisperRecipients('GM').map(({ id }) => id);
    const whisper = { gm: gms, blind: gms, self: [game.userId] }[mode] ?? [];
    return Object.assign(data, { whisper, blind: mode === 'blind' });
  }

  get alias(): string {
    return this.speaker.alias ?? this.speakerActor?.name ?? this.author?.name ?? '';
  }

  get speakerActor(): Actor | null {
    return ChatMessage.getSpeakerActor(this.speaker);
  }

  get isAuthor(): boolean {
    return this._source.author === game.userId;
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  override get visible(): boolean {
    return this.whisper.length === 0 || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }

  /** Only a message with rolls is blind to its author. */
  get isContentVisible(): boolean {
    if (!this.isRoll) return this.visible;
    return this.whisper.length === 0 || this.whisper.includes(game.userId) || (this.isAuthor && !this.blind);
  }

  override _initialize(): void {
    super._initialize();
    this.author = game.users.get(this._source.author) ?? null;
  }

  override getUserLevel(user: User = game.user): number {
    return DOCUMENT_OWNERSHIP_LEVELS[this._source.author === user.id ? 'OWNER' : 'NONE'];
  }

  _preCreate(_data: Data, { messageMode }: Data): void {
    if (typeof messageMode === 'string')
      this.updateSource(ChatMessage.applyMode({ whisper: this.whisper }, messageMode));
  }

  /** The rolls are drawn unless the content has markup of its own; of a private roll, only that it was made. */
  async #body(): Promise<string> {
    const isPrivate = !this.isContentVisible;
    const drawsRolls = isPrivate || (this.isRoll && parseElements(this.content).length === 0);
    if (!drawsRolls) return TextEditor.enrichHTML(this.content);
    return (await Promise.all(this.rolls.map((roll) => roll.render({ isPrivate })))).join('');
  }

  async renderHTML(): Promise<HTMLElement | undefined> {
    const shown = this.isContentVisible;
    const context = {
      message: {
        ...this.toObject(),
        content: await this.#body(),
        flavor: shown ? this.flavor : 'Rolled some dice in private.',
      },
      author: this.author,
      alias: shown ? this.alias : this.author?.name,
      time: new Date(this.timestamp).toLocaleTimeString([], { timeStyle: 'short' }),
      whisperTo: this.whisper.map((id) => game.users.get(id)?.name).join(', '),
      canDelete: game.user.isGM,
    };
    const [html] = parseElements(await renderTemplate('templates/chat-message.hbs', context));
    Hooks.callAll('renderChatMessageHTML', this, html, context);
    return html;
  }
}
