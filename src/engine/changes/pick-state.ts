import type { ValueRecord } from '../../formula/index.ts';
import { fail } from '../errors.ts';
import { withoutKey } from '../records.ts';
import type { ChoicePath, ChoicePick, Literal, WhereQuery } from '../shapes/index.ts';
import { contentOf, readState, type Content } from '../sheet/index.ts';
import type { Batch } from './batch.ts';
import { isDefault } from './defaults.ts';
import { withState } from './entries.ts';
import { allPicks, editPicks, picksAt, withPickEdited, type PlacedPick } from './pick-trees.ts';
import { matching, type Match } from './queries.ts';
import { findEntry } from './snapshot.ts';
import type { StateHolder } from './state.ts';

interface PickState extends StateHolder {
  pack: string;
  item: ValueRecord;
}

function withoutState({ state: saved = {}, ...pick }: ChoicePick, key: string): ChoicePick {
  return withState<ChoicePick>(pick, withoutKey(saved, key));
}

/** A pick of content as a holder of state, which leaves out a key that is at its default. */
function pickState(batch: Batch, { path, pick }: PlacedPick, content: Content): PickState {
  const { reader, items } = batch.snapshot.reading;
  const { state: declarations } = content;
  const roots = { item: items.of(content.item) };
  function save(key: string, value: Literal): void {
    const dropped = isDefault(reader, { declarations, roots }, { [key]: value });
    const edit = (saved: ChoicePick) =>
      dropped ? withoutState(saved, key) : withState(saved, { [key]: value });
    editPicks(batch, path, (picks) => withPickEdited(picks, pick.option, edit));
  }
  const state = readState(reader, declarations, pick.state, roots);
  return { name: content.item.id, declarations, state, roots, save, pack: content.item.pack, ...roots };
}

/** The pick that a change names by its choice and option. */
export function namedPick(
  batch: Batch,
  path: ChoicePath,
  option: ChoicePick['option'],
  key: string,
): StateHolder {
  const { character, ruleset } = batch;
  const tree = path.entry === undefined ? character.choices : findEntry(character, path.entry)?.entry.choices;
  const pick =
    picksAt(tree, path.choice).find((saved) => saved.option === option) ??
    fail('not-picked', { option, path });
  const content = contentOf(ruleset, String(option)) ?? fail('unknown-state-key', { key, entry: option });
  return pickState(batch, { path, pick }, content);
}

/** The picks whose content declares a key and that a query matches. */
export function matchingPicks(
  batch: Batch,
  query: WhereQuery,
  key: string,
  given: Literal,
): Match<StateHolder>[] {
  const candidates = [...allPicks(batch.character)].flatMap((placed) => {
    const content = contentOf(batch.ruleset, String(placed.pick.option));
    return content?.state.has(key) ? pickState(batch, placed, content) : [];
  });
  return matching(batch, candidates, ({ pack, item, state }) => ({ pack, item, self: state }), query, given);
}
