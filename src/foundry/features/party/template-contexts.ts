import type { Control } from '../../core/ui/controls.ts';
import type { Shortlist } from './shortlists.ts';

declare module '../../core/ui/template-contexts.ts' {
  interface TemplateContexts {
    'party/ask': Shortlist;
    'party/call': { title: string; members: (Member & { isDone: boolean; isOwn: boolean })[] };
    'party/reward': Shortlist & { names: string; controls: Control[] };
    'party/rewarded': {
      label: string;
      lines: { name: string | undefined; gain: string; isLimited: boolean }[];
    };
    'party/window': PartyContext;
  }
}

interface Member {
  uuid: string;
  name: string;
}

interface PartyContext {
  heroes: (Member & { img: string | null; isTicked: boolean })[];
  /** A row for each value, with a cell for each hero. */
  rows: { key: string; label: string; cells: { uuid: string; text?: string; fullness?: string }[] }[];
  foes: (Member & { carries: string; isOpen: boolean })[];
}
