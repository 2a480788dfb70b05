import { defineSetting } from '../../core/base/index.ts';
import type { Note } from '../notes/index.ts';

/** The groups that this user has collapsed, each as `<pack>/<group>`. */
export const collapsedGroups = defineSetting<string[]>('collapsed', { scope: 'client', default: [] });

/** Where a user is in one sheet. It outlives every redrawing, and the closing of the window. */
export interface UiState {
  mode: 'play' | 'edit';
  /** Whether the sheet is a stat block. */
  isCompact: boolean;
  tab?: string;
  query: string;
  /** The keys of the entries that show their card. */
  expanded: Set<string>;
  /** The choice whose options are listed, by its path. `null` is none; unset, the first open one. */
  choice?: string | null;
  optionQuery: string;
  /** The notes, which take a moment to enrich, and are therefore read before their tab is drawn. */
  notes?: Note[];
}

/** How a sheet opens. */
export const newUiState = (isCompact: boolean): UiState => ({
  mode: 'play',
  isCompact,
  query: '',
  expanded: new Set(),
  optionQuery: '',
});

/** A foe's token opens as a stat block. */
export const opensCompact = (document: unknown) =>
  document instanceof foundry.documents.Actor && document.isToken;

/** The window of each form of the sheet. */
export const SIZES = {
  full: { width: 860, height: 780 },
  compact: { width: 360, height: 'auto' },
} as const;
