import type { Ruleset } from '../../../engine/index.ts';
import { reporting } from '../base/index.ts';
import { conventionsOf } from './conventions.ts';

const asked = new Set<string>();

/**
 * Asks the active GM, once, for a convention that nobody has stated and that could not be guessed. It returns without
 * waiting for the answer.
 */
export function askIfOpen(ruleset: Ruleset, key: 'health' | 'auraSizes'): void {
  const question = `${ruleset.packs[0]?.id} ${key}`;
  if (!game.user.isActiveGM || asked.has(question) || !conventionsOf(ruleset).isOpen(key)) return;
  asked.add(question);
  void reporting(async () => (await import('./asking.ts')).ask(ruleset, key));
}
