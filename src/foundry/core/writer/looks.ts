import {
  catchErrors,
  getOwn,
  perRuleset,
  rulesetFor,
  type Character,
  type Entry,
  type Ruleset,
} from '../../../engine/index.ts';
import { plainLooks, type Looks } from '../mapping/index.ts';
import { effectPicture } from '../pictures/index.ts';
import { gameFor } from '../registry/index.ts';
import { statusesOf } from '../statuses/index.ts';

/** A character file has no name of its own, but packs keep one in a text input whose ID ends in that word. */
export const nameFields = perRuleset((ruleset) =>
  Object.values(ruleset.fields)
    .filter(({ input, type, localId }) => input && type === 'string' && /(^|\.)name$/.test(localId))
    .map(({ id }) => id),
);

/** The name that a character's own values give it, if any. */
export function characterName(ruleset: Ruleset, file: Character): string | undefined {
  const [field] = nameFields(ruleset);
  const name = field && getOwn(file.values, field);
  return (typeof name === 'string' && name.trim()) || undefined;
}

function nameFromState(ruleset: Ruleset, entry: Pick<Entry, 'item' | 'state'>): string | undefined {
  const item = getOwn(ruleset.content, entry.item);
  const key = item && (item.nameFrom ?? getOwn(ruleset.contentTypes, item.type)?.nameFrom);
  const name = key && getOwn(entry.state, key);
  return (typeof name === 'string' && name.trim()) || undefined;
}

/** Names, icons and statuses for a file's documents. */
export function looksFor(file: Character): Looks {
  const game = gameFor(file.packs);
  if (!game.ok) return plainLooks;
  const text = game.text.forCharacter(file);
  const ruleset = catchErrors(
    () => rulesetFor(game.ruleset, file),
    () => game.ruleset,
  );
  return {
    copy: (entry) => ({ name: text.copy({ ...entry, name: nameFromState(ruleset, entry) }) || entry.item }),
    applied: ({ source }) => ({
      name: text.content(source) || source,
      img: effectPicture(ruleset, source, text),
      statuses: statusesOf(ruleset, source),
    }),
  };
}
