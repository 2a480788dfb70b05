import gt from 'semver/functions/gt.js';
import { FormulaError, parseFormula } from '../../formula/index.ts';
import type { Formula } from '../../engine/index.ts';
import type { Validation } from './validation.ts';

function parses(formula: Formula): boolean {
  try {
    parseFormula(formula);
    return true;
  } catch (error) {
    if (error instanceof FormulaError) return false;
    throw error;
  }
}

/** Checks that the upgrade scripts are the pack's own and form a chain that ends by its version. */
export function checkUpgrades(validation: Validation): void {
  const { manifest, upgrades = [] } = validation.release;
  upgrades.forEach(({ pack, from, to, steps }, index) => {
    const fault = (message: string, ...keys: (string | number)[]) =>
      validation.fault(['upgrades', index, ...keys], message);
    if (pack !== manifest.id) fault(`This script is for ${pack}, not ${manifest.id}.`, 'pack');
    if (!gt(to, from)) fault(`A script must lead to a later version than ${from}.`, 'to');
    if (gt(to, manifest.version)) fault(`${to} is later than the pack's version, ${manifest.version}.`, 'to');
    if (upgrades.findIndex((other) => other.from === from) < index)
      fault(`Another script starts at ${from}.`, 'from');
    steps.forEach(({ op, value }, position) => {
      if (op === 'setDefault' && !parses(value))
        fault('This formula does not parse.', 'steps', position, 'value');
    });
  });
}
