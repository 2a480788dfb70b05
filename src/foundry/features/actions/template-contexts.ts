import type { PreviewView } from '../../../display/index.ts';
import type { Control } from '../../core/ui/controls.ts';
import type { LogLine } from '../cards/index.ts';

declare module '../../core/ui/template-contexts.ts' {
  interface TemplateContexts {
    'rolling/allocation': PauseHeading & { controls: Control[] };
    'rolling/choice': PauseHeading & ChoiceContext;
    'rolling/preview': { parts: PreviewView['parts']; section: string | undefined; uses: string | undefined };
  }
}

/** The top of a paused action's dialog: what is asked, and the rolls that led to it. */
export interface PauseHeading {
  /** What another character's card asks, such as the total to beat. */
  asked: string | undefined;
  title: string;
  log: LogLine[];
}

interface ChoiceContext {
  progress: string;
  soFar: string | false;
  searchable: boolean;
  query: string;
  options: { id: string; label: string; recommended: boolean; descriptionHtml: string | undefined }[];
  showsAll: boolean;
  /** How many options match, where there are more than are shown at first. */
  total: number | false;
  /** The option that ends a repeated choice. */
  done: { id: string; label: string } | undefined;
  doneIsRecommended: boolean;
}
