import { type PickAddress, type StateAddress } from '../engine/index.ts';

/** How prominently a group or value is shown. */
export type Visibility = 'primary' | 'secondary' | 'background';

/** `play` leaves out what is `background`, `edit` shows it too, `compact` shows only what is `primary`. */
export type ViewName = 'play' | 'edit' | 'compact';

/** A value as the engine gives it. */
export type RawValue = string | number | boolean | (string | number | boolean)[];

/** A character laid out by its packs' display hints: plain JSON, in display order. */
export interface View {
  /** `null` while no pack words one. */
  headline: string | null;
  groups: ViewGroup[];
  warnings?: HintWarning[];
}

/** What a token shows. */
export interface Summary extends View {
  /** Every applied entry, in file order. */
  applied: ContentMember[];
}

/** A hint whose formula failed. The sheet has no error for it, so only a view tells of it. */
export interface HintWarning {
  /** Names the hint, the same on every character, so that an app can warn once. */
  key: string;
  message: string;
}

/** A display group, or one of `#other-fields`, `#other-actions` and `#other-content`. */
export interface ViewGroup {
  id: string;
  label: string;
  kind: 'fields' | 'actions' | 'content';
  visibility: Visibility;
  sections: ViewSection[];
  /** Content groups: the qualified content type. */
  type?: string;
  /** Content groups: whether the members are the character's own content or its applied entries. */
  from?: 'own' | 'applied';
  /** Groups of own content: how to offer another copy. Absent when the type is only picked or granted. */
  add?: AddOffer;
}

/** What a content type's copy limits make of its Add button. */
export interface AddOffer {
  mode: 'add' | 'replace' | 'disabled';
  /** With `replace`: the instance ID of the copy that the new one replaces. */
  entry?: string;
  count?: number;
  max?: number;
  /** Items of which the character has as many copies as it may: shown as held, not offered again. */
  held: string[];
}

/** The members that share a `sectionBy` key. Without `sectionBy` the key is `null` and the label empty. */
export interface ViewSection {
  key: string | number | null;
  label: string;
  members: ViewMember[];
}

/** Anything that a group holds. */
export type ViewMember = ValueMember | ActionMember | ContentMember;

/** An ID with its name. */
export interface Named {
  id: string;
  label: string;
}

/** The tile of a field, of a state key, or of an item field that each copy may have its own value for. */
export interface ValueMember extends Named {
  kind: 'field' | 'state' | 'itemField';
  shortLabel?: string;
  /** The finished value, companions included: `13 (+1)`, `0 / 195 lb`. */
  text: string;
  /** The finished value of the `detail` companion. */
  detail?: string;
  visibility: Visibility;
  /** The finished value without its companions: `13`. */
  valueText: string;
  type: 'integer' | 'decimal' | 'boolean' | 'string' | 'enum' | 'dice' | 'id' | 'set' | 'list';
  /** In the pack's own units. Absent when it could not be computed, or a state key has none. */
  value?: RawValue;
  /** The members of a set or a list, by name. */
  values?: Named[];
  /** Why the value could not be computed. */
  error?: string;
  /** The unit of `value`, which is not the unit of `text` when that was converted to metric. */
  unit?: { id: string; label: string; short: string };
  /** The hinted widget, or the one that suits the type. Derived values have one too. */
  widget: Widget;
  /** The value of the `max` companion: a bar's full length. */
  max?: number;
  /** `dots` and `track`: how many to draw. One that would be too long gets the `number` widget. */
  length?: number;
  /** Present when the player can set the value. */
  input?: ValueInput;
  /** Item fields: the value is the copy's own, and a `setField` to `null` brings the item's back. */
  own?: true;
  companions?: Partial<Record<'modifier' | 'max' | 'detail', ValueMember>>;
  /** This value's key in `ViewOptions.summaryChoices`. */
  summaryKey: string;
  /** Whether the token summary holds this value, by its hints or by the user's choice. */
  inSummary: boolean;
  /** @deprecated The same as `summaryKey`. */
  pin: string;
  /** @deprecated The same as `inSummary`. */
  pinned: boolean;
  /** Markdown for a field, a one-line hint for an item field. */
  description?: string;
  /** Fields: the value before effects. Present with `breakdown`, when an effect changed it. */
  base?: RawValue;
  baseText?: string;
  breakdown?: BreakdownLine[];
  competing?: CompetingGroup[];
  /** The first is the tile's own. */
  rolls?: FieldRoll[];
  /** The name of each of `rolls`. */
  rollLabels?: string[];
}

/** The six input widgets. */
export type Widget = 'number' | 'checkbox' | 'dots' | 'track' | 'text' | 'select';

/** What an editor needs. */
export interface ValueInput {
  /** The saved value, before effects: what an edit starts from and replaces. */
  value?: RawValue;
  min?: number;
  max?: number;
  step?: number;
  /** `select`: what may be picked; several at once when the member's `type` is `set` or `list`. */
  options?: { value: string | number | boolean; label: string }[];
}

/** One effect that changed a field: `label` names its source, `text` words it (`+2`, `= 15`, `× 2`). */
export interface BreakdownLine {
  op: string;
  label: string;
  text: string;
  entry?: string;
}

/** Effects on one field of which only one counts. An option's `id` goes in computeSheet's `competing`. */
export interface CompetingGroup {
  options: (Named & { text: string; applied: boolean; recommended: boolean })[];
}

/** A rules action and parameters for startAction, qualified. */
export interface FieldRoll {
  action: string;
  params?: Record<string, RawValue>;
}

/** One listing of an action. `id`, `entry` and `source` are startAction's `action` input. */
export interface ActionMember extends Named {
  kind: 'action';
  /** The name of the copy or content that the listing belongs to. */
  detail?: string;
  visibility: Visibility;
  entry?: string;
  source?: string;
  /** Markdown. */
  description?: string;
}

/** A copy, picked or granted content, or an applied entry. */
export interface ContentMember extends Named {
  kind: 'copy' | 'pick' | 'grant' | 'applied';
  visibility: Visibility;
  /** The qualified item and content type. */
  item: string;
  type: string;
  typeLabel: string;
  /** The copy or applied entry itself; for picked or granted content, the owning copy. */
  entry?: string;
  /** Picked or granted content, or a pick's copy: the name of what brought it. */
  origin?: string;
  /** Picked content: the choice path of the pick, the option last. */
  path?: (string | number)[];
  /** Picked content: a grant made the pick, so the player cannot change it. */
  preset?: true;
  /** A copy that a pick holds. It is removed by unchoosing that pick. */
  heldBy?: PickAddress;
  /** Had but unusable, since the `available` of a grant that brings it is false. It has no actions. */
  unavailable?: true;
  /** Its effects and auras are off, since its `effectsWhen` is false. */
  inactive?: true;
  /** What is picked in those of its choices whose `activeWhen` is false: kept, but without effect. */
  inactivePicks?: Named[];
  state?: ValueMember[];
  /** Absent where `state` cannot be changed: the rules' own grants have nowhere to save it. */
  stateTarget?: StateAddress;
  /** Copies: the item fields that are `perCopy`, which `setField` changes. */
  fields?: ValueMember[];
  computed?: ShownValue[];
  /** Carried copies, when `ViewOptions.facts` asks for it: the item fields that their card has. */
  facts?: ShownValue[];
  actions?: ActionMember[];
  /** Copies of an equippable type. */
  equipped?: boolean;
  /** Copies, unless the type's hints hide it. */
  quantity?: number;
  /** A `kept` template is put there by other content and cannot be taken off. */
  templates?: (Named & { kept: boolean })[];
  /** A standard copy cannot be removed; an unsaved one is still at its defaults. */
  standard?: { saved: boolean };
  /** Applied entries. */
  active?: boolean;
  blocked?: boolean;
  blockedReason?: string;
  /** Applied entries: the engine ID of the character who applied it. */
  appliedBy?: string;
  /** Applied entries: the aura of `item` that this entry stands for. */
  aura?: Named;
  /** Applied entries: the content that comes with this one. */
  grants?: Named[];
  /** Present when `ViewOptions.cards` asks for it. */
  card?: Card;
}

/** A value that is only read: an item field or a computed value. */
export interface ShownValue extends Named {
  text: string;
  value: RawValue;
}

/** What there is to read about a content item. `block` and `description` are Markdown. */
export interface Card extends Named {
  typeLabel: string;
  block?: string;
  description?: string;
  /** The item fields that have a value and aren't hidden. */
  fields: ShownValue[];
  /** The named texts that the item has. */
  texts: { id: string; text: string }[];
  tags: Named[];
  /** The cards of a copy's templates. */
  templates?: Card[];
}
