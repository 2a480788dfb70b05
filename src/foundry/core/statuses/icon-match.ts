/** Pictures by qualified content ID, or by how a word of an ID starts. */
export type IconTable = ReadonlyMap<string, string>;

/** The letters of the generated icons; the last stands for any other character. */
export const FALLBACK_LETTERS = 'abcdefghijklmnopqrstuvwxyz0';

/** Their backgrounds, each dark enough for a white letter. */
export const FALLBACK_COLORS = ['#9c2f2f', '#8a5200', '#2f6b2f', '#14667a', '#3a4fa3', '#7a3594'];

/** What is left of an ID without its pack and its folders: `hold-fast` of `pack:spells.hold-fast`. */
const lastPart = (id: string) => id.replace(/^.*[:.#]/, '').toLowerCase();

/** The table's picture for an ID: by the whole ID, else by the longest key with which one of its words starts. */
export function matchIcon(table: IconTable, id: string): string | undefined {
  if (table.size === 0) return undefined;
  const words = `-${lastPart(id)}`;
  const [longest] = [...table.keys()]
    .filter((key) => words.includes(`-${key}`))
    .sort((a, b) => b.length - a.length);
  return table.get(id) ?? (longest && table.get(longest));
}

/** The name of the generated icon for an ID: its initial, on a colour that the whole ID picks. */
export function fallbackIcon(id: string): string {
  const [initial = '0'] = /^[a-z]/.exec(lastPart(id)) ?? [];
  const hash = [...id].reduce((sum, character) => (sum * 31 + character.charCodeAt(0)) % 65521, 0);
  return `letter-${initial}${hash % FALLBACK_COLORS.length}`;
}
