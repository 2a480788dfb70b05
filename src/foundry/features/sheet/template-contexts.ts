import type { Option } from '../../../engine/index.ts';
import type { ContentCard, LabelledText, NoContext } from '../../core/ui/template-contexts.ts';
import type { Column } from './parts/columns.ts';

declare module '../../core/ui/template-contexts.ts' {
  interface TemplateContexts {
    'sheet/castings': {
      castings: { key: string; name: string; img: string; targets: string }[];
      editable: boolean;
    };
    'sheet/choice': ChoiceContext;
    'sheet/choices': Frame;
    'sheet/creation': {
      starts: { id: string; label: string; description: string | undefined; random: boolean }[];
      issues: string[];
    };
    'sheet/entry': EntryContext;
    'sheet/group': GroupContext;
    'sheet/header': HeaderContext;
    'sheet/item': { isLoose: boolean; name: string; card: ContentCard | undefined } | NoContext;
    'sheet/limited': { img: string | null };
    'sheet/links': LinksContext;
    'sheet/navigation': {
      query: string;
      tabs: { id: string; icon: string; label: string; current: boolean }[];
    };
    'sheet/notices': NoticesContext;
    'sheet/obstacles': { obstacles: { names: string; reason: string }[] };
    'sheet/other-effects': { effects: OtherEffect[]; editable: boolean };
    'sheet/packs': { packs: { name: string; version: string }[]; editable: boolean; mayRevert: boolean };
    'sheet/page': { tab: string; parts: { id: string; place?: string }[] };
    'sheet/read-only': ReadOnlyContext;
    'sheet/sheet': Frame & { isCompact: boolean };
    'sheet/star': { star: Star | undefined; name: string; class?: string };
    'sheet/stat-block': Frame;
    'sheet/stat-traits': { traits: Trait[]; carried: string };
    'sheet/stat-values': { boxes: Tile[][]; rows: Tile[] };
    'sheet/tile': Tile & { short?: boolean };
    'sheet/tokens': { sides: { side: string; label: string; isCurrent: boolean }[]; note: string };
    'sheet/vitals': VitalsContext;
    'sheet/widget': Widget & LabelledText;
  }
}

/** A template that only has a place for each of its child parts, by their IDs. */
interface Frame {
  parts: string[];
}

/** A value that can be picked. `at` is its index among the field's options. */
interface WidgetOption {
  at: number;
  label: string;
  selected: boolean;
}

/** How a value is edited or, with the kinds `marks`, `switch` and `read`, only shown. */
export type Widget =
  | { kind: 'number'; shown: string; raw: string }
  | { kind: 'text'; shownHtml: string }
  | { kind: 'checkbox' | 'switch'; checked: boolean }
  | { kind: 'select'; options: WidgetOption[]; unset: boolean }
  | { kind: 'set'; options: WidgetOption[]; chips: { id: string; label: string; removable: boolean }[] }
  | { kind: 'pips' | 'marks'; shape: string; pips: { number: number; filled: boolean; granted: boolean }[] }
  | { kind: 'read' };

/** One value on the sheet, with its label, its widget and its buttons. */
type Tile = Widget & {
  key: string;
  label: string;
  shortLabel: string;
  text: string;
  /** What follows the widget, such as "/ 20". */
  trailer: string;
  detail: string | undefined;
  base: string | undefined;
  /** Whether what is typed is the saved value, before effects. */
  typesBase: boolean;
  error: string | undefined;
  fullness: string | undefined;
  isLong: boolean;
  isChanged: boolean | undefined;
  rollLabel: string | undefined;
  hasMenu: boolean;
  isOverridden: boolean;
  mayDropOverride: boolean;
  mayReset: boolean | undefined;
  hasChoice: boolean;
};

/** The button that stars something, or takes its star away. */
interface Star {
  key: string;
  isOn: boolean;
}

interface ActionButton {
  key: string;
  label: string;
  enabled: boolean;
}

/** One choice in building a character. Only the one that is unfolded has a `listing`. */
interface ChoiceContext {
  key: string;
  prompt: string;
  owner: string | undefined;
  count: string | undefined;
  picks: string;
  note: string;
  /** Whether picks are still to be made. */
  isOpen: boolean;
  editable: boolean;
  listing:
    | {
        options: ChoiceOption[];
        problem?: string;
        searchable?: boolean;
        isFull?: boolean;
        query?: string;
        more?: number;
      }
    | undefined;
}

interface ChoiceOption {
  option: string;
  explains: Option;
  label: string;
  picked: boolean;
  recommended: boolean;
  barred: boolean;
  reasons: string;
}

/** An entry's text in one of its group's columns. */
export interface Cell {
  label: string;
  text: string | undefined;
}

/** The row of one item, feature or applied effect. */
interface EntryContext {
  key: string;
  /** Whether it has a window to itself. */
  alone: boolean;
  label: string;
  origin: string | undefined;
  notes: string;
  img: string | undefined;
  cells: Cell[];
  count: string | undefined;
  editable: boolean;
  equippable: boolean;
  equipped: boolean | undefined;
  isApplied: boolean;
  mayHide: boolean;
  isHidden: boolean;
  mayRetime: string | boolean | undefined;
  isOff: boolean;
  blockedReason: string | undefined;
  isIdle: boolean | undefined;
  idleReason: string | undefined;
  action: ActionButton | undefined;
  open: OpenEntry | undefined;
}

/** What an entry shows once it is unfolded. */
interface OpenEntry {
  card: ContentCard;
  tiles: Tile[];
  facts: LabelledText[];
  grants: string | undefined;
  actions: ActionButton[];
  templates: { id: string; label: string; removable: boolean }[] | undefined;
  moreTemplates: { id: string; label: string }[];
  quantity: string | undefined;
  star: Star | undefined;
  mayOpen: boolean;
  mayPicture: boolean;
  mayEdit: boolean;
  mayCopy: boolean;
  mayRemove: boolean;
  mayChange: boolean;
}

interface GroupContext {
  key: string;
  label: string;
  collapsed: boolean;
  isEmpty: boolean;
  isBackground: boolean;
  count: string | undefined;
  add: { type: string | undefined; replaces: boolean; disabled: boolean } | undefined;
  columns: Column[];
  boxed: boolean;
  tiles: Tile[];
  actions: (ActionButton & { name: string; verb: string | undefined; img: string; star: Star | undefined })[];
  sections: (Frame & { label: string })[];
}

interface HeaderContext {
  name: string;
  /** Whether the name is an empty box even outside Edit. */
  needsName: boolean;
  img: string | null;
  headline: string | null;
  applied: { label: string; img: string | undefined; timeLeft: string | undefined }[];
  editable: boolean;
  isEditing: boolean;
  isCompact: boolean;
  mayCopy: boolean;
}

interface LinksContext {
  slots: { slot: string; label: string; isFilled: boolean; name: string }[];
  candidates: { uuid: string; name: string }[];
  editable: boolean;
}

interface NoticesContext {
  offers: { id: string; label: string; stored: boolean }[];
  /** How many choices are still to be made. */
  pending: number;
  creating: boolean | undefined;
  lost: string | false | undefined;
  upgrade: boolean;
  warnings: string[];
}

/** An active effect that is not OCF content, such as one from another module. */
interface OtherEffect {
  id: string | null;
  name: string;
  img: string | null;
  isOff: boolean;
}

interface ReadOnlyContext {
  name: string;
  img: string | null;
  reason: string;
  games: { pack: string | undefined; name: string }[];
  mayRepair: boolean;
  mayExport: boolean;
  isGM: boolean;
}

interface Trait {
  label: string;
  img: string;
  notes: string;
  textHtml: string | undefined;
}

interface VitalsContext {
  boxes: Tile[];
  lines: Tile[];
  lists: { label: string; members: { label: string; notes: string }[] }[];
}
