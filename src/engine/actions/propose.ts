import { resolveChanges, type FormulaContext, type Proposer } from '../proposal/index.ts';
import type { ProposedChange } from '../shapes/change-proposed.ts';
import type { Change } from '../shapes/change.ts';
import type { Destination } from '../shapes/index.ts';
import type { Activation } from '../sheet/index.ts';
import type { RoutedChange } from './output.ts';
import type { RunningStep } from './running-step.ts';
import { ownerOf, pickOf } from './subject.ts';

/** Some changes as a step, an option or an effect wrote them. */
export interface Proposal {
  changes: readonly ProposedChange[] | undefined;
  to?: Destination | undefined;
  context: FormulaContext;
  /** The content that adds them, when they aren't the action's own. */
  addedBy?: Activation | undefined;
  /** The copy that a choice step has just picked. */
  picked?: string | undefined;
}

function proposerOf(
  { to = 'self', addedBy, picked }: Proposal,
  { run, frame, sheet }: RunningStep,
): Proposer {
  const { activation } = frame.subject;
  const content = addedBy ?? activation;
  const isContentsOwnAction = frame.id.includes('#');
  return {
    recipient: typeof to === 'object' ? 'link' : to === 'self' ? to : 'participant',
    entry: content?.holder?.id,
    picked,
    pick: pickOf(content),
    owners: [...ownerOf(addedBy), ...(isContentsOwnAction ? ownerOf(activation) : [])],
    hasInstance: (id) => Boolean(run.given.holder(id) ?? sheet.holder(id)),
    added: run.addedCopies,
    countRepeat: () => run.countStep(),
  };
}

/** The IDs of the characters that changes go to. The actor, an empty slot and an empty role have none. */
function recipientsOf(to: Destination, { run, frame, turn }: RunningStep): (string | undefined)[] {
  if (typeof to === 'object') return [run.given.links.characterIn(to.link)];
  const turns = turn?.role === to ? [turn] : frame.cast.turns(to);
  return turns.length > 0 ? turns.map(({ id }) => id) : [undefined];
}

/** Proposes resolved changes at a step's path, all of them to one recipient and then to the next. */
export function route(changes: readonly Change[], to: Destination, running: RunningStep): void {
  const step = running.path;
  const routed = recipientsOf(to, running).flatMap((character, index) =>
    changes.flatMap((resolved): RoutedChange[] => {
      if (resolved.type === 'offerFollowUp')
        return index === 0 ? [{ to: 'self', step, change: resolved }] : [];
      const change = index === 0 ? resolved : structuredClone(resolved);
      return [
        {
          to: typeof to === 'object' ? { ...to } : to,
          ...(character !== undefined && { character }),
          step,
          change,
        },
      ];
    }),
  );
  running.run.propose(routed);
}

/** Resolves changes and proposes them. */
export function propose(proposal: Proposal, running: RunningStep): void {
  const { changes, context, to = 'self' } = proposal;
  if (changes) route(resolveChanges(changes, context, proposerOf(proposal, running)), to, running);
}
