import type { StoredFollowUp } from '../shapes/index.ts';
import type { Evaluation } from '../sheet/index.ts';
import { declaredFollowUp, originOf, type HeldFollowUp, type HeldFollowUps } from './held.ts';

/** Whether a `becomes` follow-up's condition holds. One that fails to evaluate doesn't. */
export function hasBecome(evaluation: Evaluation, { declaration, activation }: HeldFollowUp): boolean {
  return evaluation.passes(declaration.becomes, declaration.pack, evaluation.rootsWithComputed(activation));
}

/** The stored follow-ups that are still owed. A `becomes` one is owed once, and only while its condition lasts. */
export function withoutLapsed(held: HeldFollowUps, stored: readonly StoredFollowUp[] = []): StoredFollowUp[] {
  const { evaluation } = held;
  const seen = new Set<string>();
  return stored.filter((entry) => {
    const [own] = held.named(entry);
    const declaration = own?.declaration ?? declaredFollowUp(evaluation.ruleset, entry.followUp);
    if (declaration?.becomes === undefined) return true;
    const isRepeat = seen.has(originOf(entry));
    seen.add(originOf(entry));
    return !isRepeat && own !== undefined && hasBecome(evaluation, own);
  });
}
