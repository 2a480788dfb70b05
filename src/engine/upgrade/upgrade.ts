import compare from 'semver/functions/compare.js';
import valid from 'semver/functions/valid.js';
import type { PlainValue } from '../../formula/index.ts';
import { catchErrors, engineError, fail, neverThrow, type EngineError } from '../errors.ts';
import { rulesetFor, type Ruleset } from '../load/index.ts';
import { compareCodePoints, jsonCopy } from '../records.ts';
import { computeSheet, explainFailure, type PendingChoice, type Sheet } from '../sheet/index.ts';
import type { Character, Pin, UpgradeScript, UpgradeStep } from '../shapes/index.ts';
import { withBareTypes } from './bare-types.ts';
import { defaultValue } from './default-value.ts';
import { rewriteHomebrew } from './homebrew-rewrite.ts';
import { HOMEBREW_STEPS } from './homebrew-steps.ts';
import { Renames } from './renames.ts';
import { runStep, SAVED_STEPS, type Upgrading } from './saved-steps.ts';

/** What an upgrade changed, for the player to look over. */
export interface UpgradeReport {
  values: { field: string; before?: PlainValue; after?: PlainValue }[];
  steps: { pack: string; from: string; to: string; step: UpgradeStep }[];
  homebrew: { path: string; step: UpgradeStep }[];
  errors: EngineError[];
}

export type UpgradeResult =
  | { ok: true; character: Character; pending: PendingChoice[]; report: UpgradeReport }
  | { ok: false; errors: EngineError[] };

/** The scripts that lead from one version to another. Versions that no script starts at changed no state. */
function chainOf(scripts: readonly UpgradeScript[], pinned: string, target: string): UpgradeScript[] {
  const usable = scripts.filter(
    ({ from, to }) => valid(from) && valid(to) && compare(from, to) < 0 && compare(to, target) <= 0,
  );
  const chain: UpgradeScript[] = [];
  for (const script of usable.sort((a, b) => compare(a.from, b.from))) {
    if (compare(script.from, chain.at(-1)?.to ?? pinned) >= 0) chain.push(script);
  }
  return chain;
}

function planFor(pin: Pin, index: number, to: Ruleset) {
  const release = to.sources.find(({ manifest }) => manifest.id === pin.id);
  if (release === undefined) return fail('unknown-id', { id: pin.id }, `/packs/${index}/id`);
  const { version } = release.manifest;
  if (compare(version, pin.version) < 0) {
    fail('no-upgrade-path', { pack: pin.id, from: pin.version, to: version }, `/packs/${index}/version`);
  }
  return { pin: { ...pin, version }, scripts: chainOf(release.upgrades ?? [], pin.version, version) };
}

function applyScript({ from, to, steps }: UpgradeScript, upgrading: Upgrading, report: UpgradeReport): void {
  const { character, pack, renames } = upgrading;
  for (const step of steps) {
    const before = JSON.stringify(character);
    runStep(SAVED_STEPS, step, upgrading);
    const rewrite = character.homebrew && runStep(HOMEBREW_STEPS, step, upgrading);
    const paths = character.homebrew && rewrite ? rewriteHomebrew(character.homebrew, rewrite, renames) : [];
    report.homebrew.push(...paths.map((path) => ({ path, step })));
    if (JSON.stringify(character) !== before) report.steps.push({ pack, from, to, step });
  }
}

function changedValues(old: Sheet, upgraded: Sheet, renames: Renames): UpgradeReport['values'] {
  const valuesOf = ({ values }: Sheet, rename: (id: string) => string) =>
    new Map(Object.entries(values).map(([id, field]) => [rename(id), field.value]));
  const olds = valuesOf(old, (id) => renames.current('field', id));
  const news = valuesOf(upgraded, (id) => id);
  return [...new Set([...olds.keys(), ...news.keys()])].sort(compareCodePoints).flatMap((field) => {
    const [before, after] = [olds.get(field), news.get(field)];
    if (JSON.stringify(before) === JSON.stringify(after)) return [];
    return [{ field, ...(before !== undefined && { before }), ...(after !== undefined && { after }) }];
  });
}

function run(from: Ruleset, to: Ruleset, original: Character): UpgradeResult {
  const plans = original.packs.map((pin, index) => planFor(pin, index, to));
  const renames = new Renames(rulesetFor(from, original), to);
  const character = jsonCopy(original);
  const report: UpgradeReport = { values: [], steps: [], homebrew: [], errors: [] };
  for (const { pin, scripts } of plans) {
    const defaultFor: Upgrading['defaultFor'] = (field, formula) =>
      catchErrors(
        () => defaultValue(renames, original, { field, formula, pack: pin.id }),
        ([{ code }]) =>
          void report.errors.push(
            engineError('formula-error', { cause: code, pack: pin.id, formula, field }),
          ),
      );
    for (const script of scripts)
      applyScript(script, { character, pack: pin.id, renames, defaultFor }, report);
  }
  character.packs = plans.map(({ pin }) => pin);
  const upgraded = withBareTypes(character);
  const sheet = computeSheet(to, upgraded);
  report.values = changedValues(computeSheet(from, original), sheet, renames);
  report.errors.push(...sheet.errors);
  return { ok: true, character: upgraded, pending: sheet.pending, report };
}

/** Moves a character from the ruleset that it was saved with to a newer one, by its packs' upgrade scripts. */
export function upgrade(from: Ruleset, to: Ruleset, character: Character): UpgradeResult {
  return neverThrow(
    () => run(from, to, character),
    (errors) => ({ ok: false, errors: explainFailure(errors, character) }),
  );
}
