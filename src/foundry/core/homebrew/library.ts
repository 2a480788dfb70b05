import * as v from 'valibot';
import {
  catchErrors,
  getOwn,
  remembered,
  rulesetFor,
  SPEC_VERSION,
  type Homebrew,
  type LoadedItem,
  type Ruleset,
} from '../../../engine/index.ts';
import type { Text } from '../../../text/index.ts';
import { Refusal } from '../base/index.ts';
import { librarySetting } from './setting.ts';
import { definitionShape } from './terms.ts';

const keptShape = v.object({
  /** The ID of the first pack of the characters that it is for. */
  game: v.string(),
  /** The qualified ID of the item. */
  item: v.string(),
  definition: definitionShape,
  /** How long it lasts unless another duration is given. */
  duration: v.optional(v.unknown()),
});

/** Homebrew that the GM has kept for the table. */
export type Kept = v.InferOutput<typeof keptShape>;

/** Packs to load a definition on. */
export interface Base {
  ruleset: Ruleset;
  text: Text;
}

/** An item with the ruleset and the text that know it. */
export interface Known {
  item: LoadedItem;
  definitions: Ruleset;
  text: Text;
}

/** The key under which the library files a game's homebrew: the ID of its first pack. */
export const gameOf = ({ packs }: Ruleset): string => packs[0]?.id ?? '';

const parsed = new Map<string, Kept | undefined>();

/**
 * Parses a record of the setting. The same text gives the same object, so that the engine loads each definition once.
 */
const read = (record: string) =>
  remembered(parsed, record, () => {
    const result = v.safeParse(v.pipe(v.string(), v.parseJson(), keptShape), record);
    return result.success ? result.output : undefined;
  });

/** What the table keeps for a game, oldest first. */
export const keptFor = (ruleset: Ruleset): Kept[] =>
  librarySetting
    .get()
    .flatMap((record) => read(record) ?? [])
    .filter((kept) => kept.game === gameOf(ruleset));

/** Loads a definition on some packs. Gives the reason if it does not load, or lacks the item. */
export function loadDefinition({ ruleset, text }: Base, homebrew: Homebrew, id: string): Known | string {
  const packs = ruleset.packs.map(({ id, version }) => ({ id, version }));
  return catchErrors(
    () => {
      const definitions = rulesetFor(ruleset, { specVersion: SPEC_VERSION, packs, homebrew });
      const item = getOwn(definitions.content, id);
      return item
        ? { item, definitions, text: text.forRuleset(definitions) }
        : text.error({ code: 'unknown-id', data: { id } });
    },
    (errors) => errors.map((error) => text.error(error)).join(' '),
  );
}

/** Like `loadDefinition`, but throws a `Refusal` with the reason. */
export function requireDefinition(base: Base, homebrew: Homebrew, id: string): Known {
  const known = loadDefinition(base, homebrew, id);
  if (typeof known === 'string') throw new Refusal('OCF.Homebrew.Unsound', { reason: known });
  return known;
}

let saving: Promise<unknown> = Promise.resolve();

/**
 * Replaces an item's record in the library. Saves are queued, so that none overwrites another. Records that cannot be
 * read are left alone.
 */
function replaceKept(gameId: string, item: string, added: Kept[]): Promise<unknown> {
  if (!game.user.isGM) throw new Refusal('OCF.Homebrew.OnlyGMKeeps');
  const isOther = (record: string) => read(record)?.game !== gameId || read(record)?.item !== item;
  const save = () =>
    librarySetting.set([
      ...librarySetting.get().filter(isOther),
      ...added.map((kept) => JSON.stringify(kept)),
    ]);
  return (saving = saving.then(save, save));
}

/** Keeps a definition for the table, in place of an earlier one of that item. */
export const keep = (kept: Kept) => replaceKept(kept.game, kept.item, [kept]);

/** Takes an item out of the library. Characters that have it keep their own definition. */
export const forget = (ruleset: Ruleset, item: string) => replaceKept(gameOf(ruleset), item, []);
