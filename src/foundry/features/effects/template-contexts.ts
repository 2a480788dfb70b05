import type { Control } from '../../core/ui/controls.ts';
import type { Choice, NoContext, SelectOption, TemplateContexts } from '../../core/ui/template-contexts.ts';
import type { Line } from './palette/lines.ts';

declare module '../../core/ui/template-contexts.ts' {
  interface TemplateContexts {
    'applying/changes': { rows: ChangeRow[] };
    'applying/details': { details: Details | undefined };
    'applying/duration': { id: string; duration: DurationChoices };
    'applying/footer': { duration: DurationChoices; mayHide: boolean };
    'applying/icons': IconChoices;
    'applying/list': { lines: PaletteLine[]; remark: string | undefined };
    'applying/parties': { source: string | undefined; recipients: string[]; notes: string[] };
    'applying/search': NoContext;
    'applying/time-left': { text: string; duration: DurationChoices };
  }
}

/** Foundry draws all the parts of the palette from one context. */
export type PaletteContext = TemplateContexts['applying/parties'] &
  TemplateContexts['applying/list'] &
  TemplateContexts['applying/details'] &
  TemplateContexts['applying/footer'];

/** One change of an improvised effect: `fixed` words where it cannot be edited, and otherwise its controls. */
type ChangeRow =
  | { key: number; fixed: string }
  | {
      key: number;
      groups: { label: string; options: SelectOption[] }[];
      ops: SelectOption[] | undefined;
      takesValue: boolean | undefined;
      value: string;
      choices: SelectOption[] | undefined;
      reaches: SelectOption[] | undefined;
    };

/** What the palette shows of the picked line. */
interface Details {
  name: string;
  icons: IconChoices | undefined;
  descriptionHtml: string | undefined;
  controls: Control[] | undefined;
  mayKeep: boolean | undefined;
  mayForget: boolean | undefined;
}

interface DurationChoices {
  units: (Choice & { selected?: boolean })[];
  anchors: Choice[];
  actions: Choice[];
}

interface IconChoices {
  img: string;
  options: (SelectOption & { img: string })[];
}

interface PaletteLine {
  id: string;
  name: string;
  typeName: string;
  img: string;
  present: Line['present'];
  picked: boolean;
}
