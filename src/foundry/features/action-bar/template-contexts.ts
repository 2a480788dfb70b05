export {};

declare module '../../core/ui/template-contexts.ts' {
  interface TemplateContexts {
    'action-bar/bar': BarContext;
  }
}

/** One action's button. */
interface Cell {
  key: string;
  name: string;
  aside: string | undefined;
  img: string | undefined;
  isStarred: boolean;
}

interface BarContext {
  name: string | undefined;
  img: string | undefined;
  isFolded: boolean;
  query: string;
  tabs: { id: string; label: string; isOpen: boolean }[];
  hasMore: boolean;
  lists: { id: string; cells: Cell[]; isNarrow?: boolean }[];
  obstacles: { names: string; reason: string }[];
  isFruitless: boolean;
}
