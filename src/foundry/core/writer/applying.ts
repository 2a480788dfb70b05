import { rulesetFor, type Change, type Homebrew } from '../../../engine/index.ts';
import { Refusal } from '../base/index.ts';
import { borrow } from '../homebrew/definitions.ts';
import { nameFor } from '../secrecy/index.ts';
import { requireState } from '../state/index.ts';
import type { Application } from './contributing.ts';
import type { Draft } from './draft.ts';
import { foldRepeats } from './repeats.ts';

/** Lends a target the homebrew that some changes use. Returns the changes, with any item that had to be renamed. */
function lend(draft: Draft, actor: Actor, changes: readonly Change[], definition: Homebrew, sender: User) {
  const borrowing = borrow(draft.file(actor), definition, changes);
  if ('clash' in borrowing)
    throw new Refusal('OCF.Homebrew.Clash', { name: nameFor(actor, undefined, sender), id: borrowing.clash });
  draft.replace(actor, borrowing.file);
  return borrowing.data;
}

/** What `Draft.apply` does. */
export function draftApplication(
  draft: Draft,
  actor: Actor,
  given: readonly Change[],
  { application, definition, sender }: { application?: Application; definition?: Homebrew; sender: User },
): ReturnType<Draft['change']> {
  const changes = definition ? lend(draft, actor, given, definition, sender) : given;
  const known = new Set(draft.file(actor).applied?.map(({ id }) => id));
  // An entry whose ID the caller chose is never folded into another, since the caller will look for it by that ID.
  for (const change of changes) if (change.type === 'applyEffect' && change.id) known.add(change.id);
  const result = draft.change(actor, changes, application);
  const added = result.applied.filter((id) => !known.has(id));
  if (added.length === 0) return result;

  const before = { file: draft.file(actor), contributions: draft.contributions(actor) };
  const { file, contributions, into } = foldRepeats(
    rulesetFor(requireState(actor).ruleset, before.file),
    before,
    added,
  );
  draft.replace(actor, file, contributions);
  return {
    ...result,
    character: file,
    applied: [...new Set(result.applied.map((id) => into.get(id) ?? id))],
  };
}
