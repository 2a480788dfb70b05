import type { LabelledText } from '../../core/ui/template-contexts.ts';

declare module '../../core/ui/template-contexts.ts' {
  interface TemplateContexts {
    'summary/compact': SummaryContext;
    'summary/summary': SummaryContext & { inSheet?: boolean; editable?: boolean };
    'summary/value': SummaryValue;
  }
}

/** The control for a value that an owner can set in a pinned summary. */
export interface ValueEditor {
  field: string;
  value: string;
  max: string | undefined;
  isCheckbox: boolean;
  checked: boolean;
  options: { label: string; selected: boolean }[] | undefined;
}

interface SummaryValue extends LabelledText {
  edit?: ValueEditor;
}

/** A condition or effect: an applied entry, with its `id`, or any other active effect, with its ID in `effect`. */
interface EffectRow {
  label: string;
  img: string | null | undefined;
  notes?: string;
  id?: string;
  effect?: string | null;
}

/** What one user may know of a character. The optional fields are there if they may see its values. */
interface SummaryContext {
  name: string | undefined;
  /** Why the character cannot be computed. */
  reason: string | undefined;
  headline?: string | null;
  bars?: (SummaryValue & { fullness: number | undefined; health: string | false })[];
  numbers?: SummaryValue[];
  texts?: SummaryValue[];
  health: { word: string; text: string } | undefined;
  offers: string[];
  auras: { label: string; img: string; notes: string }[];
  applied: EffectRow[];
  /** The first few of `applied`, and how many are left out. */
  icons: EffectRow[];
  moreIcons: number;
}
