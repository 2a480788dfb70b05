import { fail } from '../errors.ts';
import { HOMEBREW, packOf, type Ruleset } from '../load/index.ts';
import { getOwn } from '../records.ts';
import type { ChangeOf, Character, Literal, State } from '../shapes/index.ts';
import type { Batch } from './batch.ts';
import { allPicks } from './pick-trees.ts';

const setMembers = (state: State = {}): Literal[] => Object.values(state).filter(Array.isArray).flat();

/** Everything outside a character's homebrew that can be the ID of content or of a field. */
function* referencesOf(ruleset: Ruleset, character: Character): Generator<Literal> {
  const { features = [], inventory = [], applied = [], values = {} } = character;
  for (const { item, templates = [], state } of [...features, ...inventory])
    yield* [item, ...templates, ...setMembers(state)];
  for (const { source, state } of applied) yield* [source, ...setMembers(state)];
  for (const { path, pick } of allPicks(character)) {
    const [owner = ''] = String(path.choice.at(-1)).split('/');
    yield* [owner, pick.option, ...setMembers(pick.state)];
  }
  for (const [field, value] of Object.entries(values)) {
    yield field;
    const of = getOwn(ruleset.fields, field)?.of;
    if (of !== undefined && of !== 'string') yield* [value].flat();
  }
}

/** Replaces or removes the character's homebrew, which must load and leave nothing in the file dangling. */
export function setHomebrew(batch: Batch, { homebrew }: ChangeOf<'setHomebrew'>): void {
  if (homebrew) batch.write({ homebrew });
  else batch.clear('homebrew');
  const { ruleset, character } = batch;
  const tables = [ruleset.content, ruleset.fields, ruleset.contentTypes];
  for (const id of referencesOf(ruleset, character)) {
    if (typeof id !== 'string' || packOf(id) !== HOMEBREW) continue;
    if (!tables.some((table) => Object.hasOwn(table, id))) fail('unknown-id', { id });
  }
}
