// Which tabs and rows the bar shows. This takes plain data.
import { holdsWordsOf, plain } from '../../core/ui/search.ts';
import type { Row, Tab } from './rows.ts';

/** The width of a tab's padding, counted in letters. */
const TAB_PADDING = 3;

/** The tab that opens with a token: its first actions, since those are what a turn is for. */
export const firstTab = (tabs: readonly Tab[]) => tabs.find(({ kind }) => kind === 'actions') ?? tabs[0];

/** The tabs that fit a number of letters, and the rest. The open tab always fits, and actions go before values. */
export function fitTabs(tabs: readonly Tab[], open: Tab | undefined, letters: number) {
  const leading = (kind: Tab['kind'], count: number) =>
    tabs.filter((tab) => tab.kind === kind).slice(0, count);
  const wanted = [open, ...leading('actions', 2), ...leading('fields', 1), ...leading('actions', 3), ...tabs];
  const fitting = new Set<Tab>();
  let left = letters;
  for (const tab of new Set(wanted.filter((one) => one !== undefined))) {
    const width = tab.label.length + TAB_PADDING;
    if (width > left && tab !== open) continue;
    fitting.add(tab);
    left -= width;
  }
  return { shown: tabs.filter((tab) => fitting.has(tab)), more: tabs.filter((tab) => !fitting.has(tab)) };
}

/** Every row once, by its key. A pack may list a member in several groups. */
export const rowsByKey = (tabs: readonly Tab[]) =>
  new Map(tabs.flatMap(({ rows }) => rows).map((row) => [row.key, row]));

/** The rows that hold every word of a query. Those whose name starts with it come first. */
export function found(rows: Iterable<Row>, query: string): Row[] {
  const holdsWords = holdsWordsOf(query);
  const start = plain(query).trim();
  const rank = ({ name }: Row) => (plain(name).startsWith(start) ? 0 : holdsWords(name) ? 1 : 2);
  return [...rows]
    .filter(({ name, verb, aside, group }) => holdsWords([name, verb, aside, group].join(' ')))
    .sort((a, b) => rank(a) - rank(b));
}
