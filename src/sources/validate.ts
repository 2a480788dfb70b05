import { checkHints } from '../display/index.ts';
import { checkText } from '../text/checks.ts';
import type { BuiltPack } from './build.ts';
import { checkCharacter } from './character-check.ts';
import { checkRules } from './checks/index.ts';
import { pathOf } from './document.ts';
import type { Problem } from './problems.ts';

const CHECKS = [checkRules, checkText, checkHints];

/** A ready-made character that doesn't fit its pack leaves the pack itself usable. */
function characterProblems({ raw, ruleset }: BuiltPack): Problem[] {
  return raw.characters
    .flatMap((source) => checkCharacter(source, ruleset.sources).problems)
    .map((problem) => (problem.severity === 'error' ? { ...problem, severity: 'fault' } : problem));
}

/** What is wrong with a pack that loads: the checks that the spec leaves to a validator. */
export function validatePack(pack: BuiltPack): Problem[] {
  const found = CHECKS.flatMap((check) => check(pack.bundle.release, pack.ruleset)).map(
    ({ severity, path, message }): Problem => ({
      ...pack.locate(pathOf(path)),
      severity: severity === 'warning' ? 'warning' : 'fault',
      message,
    }),
  );
  return [...found, ...characterProblems(pack)];
}
