import type { Tone } from './view/tone.ts';

declare module '../../core/ui/template-contexts.ts' {
  interface TemplateContexts {
    'rolling/arithmetic': Arithmetic;
    'rolling/badge': Badge;
    'rolling/card': CardContext;
    'rolling/log': { log?: LogLine[] };
    'rolling/roll-head': RollHead;
    'rolling/row-head': RowHead;
  }
}

/** A result in a word, such as "Hit". `isRuled` says that the GM chose it. */
interface Badge {
  name: string;
  tone: Tone;
  icon: string | undefined;
  isRuled: boolean;
}

/** One rolled die. */
interface Face {
  text: string;
  dropped?: boolean;
}

/** What was rolled or decided, and how it came out. */
interface RollHead {
  label: string;
  repetition: string;
  note?: string;
  badge?: Badge;
  total?: string;
}

/** How a roll's total came about. */
interface Arithmetic {
  items?: { text: string; label?: string; faces?: Face[] }[];
  /** Each try of a roll that was made more than once, as with advantage. */
  rolls?: { total: number; kept: boolean; faces: Face[] }[];
  countsAs?: string | false;
  against?: string;
}

/** One roll or decision in an action's log. */
export interface LogLine extends RollHead, Arithmetic {
  step?: string;
  mayRule?: boolean;
  /** Whether the arithmetic is folded away under the head. */
  folds?: boolean;
  /** Whether the head is left out, because the row above shows the same. */
  isHeadless?: boolean;
}

/** A character's name, and what they rolled in answer. */
interface RowHead {
  name: string;
  answers?: { label: string | undefined; badge: Badge | undefined; total: string | undefined }[];
}

/** One character on a card: what is asked of them, and the changes that they get. */
interface Row extends RowHead {
  key: string;
  uuid?: string;
  portrait?: string;
  log?: LogLine[];
  isAsked?: boolean;
  mayAnswer?: boolean;
  mayRule: boolean;
  hasShare?: boolean;
  share?: string;
  lines?: string[];
  scaled?: string;
  mayApply?: boolean;
  aimed?: boolean;
  caution?: string;
  isGone?: boolean;
  needsGM?: boolean;
  applied?: { actor: string; name?: string; took: string; why?: string; mayUndo: boolean }[];
}

interface CardContext {
  warning: string | undefined;
  /** The UUID of the character who acts. */
  source: string;
  portrait: string | undefined;
  icon: string | undefined;
  title: string;
  subtitle: string | false;
  targets: { uuid: string; name: string }[];
  isAimRuled: boolean;
  mayAim?: boolean;
  lacksTargets?: boolean;
  awaitsTargets?: boolean;
  log: LogLine[];
  decisions?: LogLine[];
  result: Badge | undefined;
  asked: string;
  rows: Row[];
  waiting:
    | {
        names: string;
        mayAnswerRest: boolean;
        mayResume: boolean | undefined;
        mayCancel: boolean | undefined;
      }
    | undefined;
  passTime: string | undefined;
  mayApplyAll: boolean;
}
