import type { ContentCard, SelectOption } from '../../core/ui/template-contexts.ts';

declare module '../../core/ui/template-contexts.ts' {
  interface TemplateContexts {
    'catalog/catalog': { count: number; mayBrew: boolean };
    'catalog/filters': FiltersContext;
    'catalog/kept': { rows: KeptRow[]; mayChange: boolean };
    'catalog/list': { rows: ListRow[]; more: number };
    'catalog/picker': PickerContext;
  }
}

interface FiltersContext {
  games: { value: string | undefined; label: string; selected: boolean }[];
  kinds: SelectOption[];
  isCustom: boolean;
  search: string;
  /** The character whom the catalog was opened for. */
  name: string | undefined;
  qualifies?: boolean;
  notHeld?: boolean;
  tags: { tag: string; label: string; pressed: boolean }[];
  token: string;
  completions: string[];
  remark: string;
}

/** One piece of the world's own homebrew. Only an open row has a `card`. */
interface KeptRow {
  key: string;
  item: string;
  label: string;
  note: string;
  isBroken?: boolean;
  verb?: string | false;
  card?: ContentCard;
}

/** One piece of content that was found. Only an open row has a `card`. */
interface ListRow {
  key: string;
  item: string | undefined;
  label: string;
  held?: boolean;
  unmet?: string;
  verb?: string;
  mayCopy: boolean;
  mayEdit: boolean | undefined;
  card: ContentCard | undefined;
}

interface PickerContext {
  text: string;
  kind: string;
  searchable: boolean;
  rows: { at: number; label: string; isAnnounced: boolean; descriptionHtml: string | undefined }[];
}
