import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeChooseProblem, parseChoose, printChoose, selectFrom } from '../../src/choose/index.ts';
import { catalogOf } from './choose-catalog.ts';
import { allowOnly, differences } from './compare.ts';

const readJson = (folder: string, name: string) => JSON.parse(readFileSync(join(folder, name), 'utf8'));

/** The catalog, the characters and the cases in a folder. */
export const readChooseFolder = (folder: string) => ({
  data: readJson(folder, 'catalog.json'),
  ...readJson(folder, 'cases.json'),
});

/** An option as the cases name it. */
export function nameOf({ id, pick, level, amount }) {
  if (pick) return `${id} (${nameOf(pick)})`;
  if (amount !== undefined) return `${id}${amount > 0 ? '+' : ''}${amount}`;
  return level === undefined ? String(id) : `${id} ${level}`;
}

/** Runs one CHOOSE case, from its token and again from that token's canonical text. */
export function runChooseCase(test, { data, characters }) {
  allowOnly(
    test,
    ['token', 'dialect', 'character', 'expect', 'numChoices', 'title', 'error', 'reason', 'note'],
    'The case',
  );
  const parsed = parseChoose(test.token);
  if (test.error) return { differences: parsed.ok ? [`expected an error (${test.reason}), got none`] : [] };
  if (!parsed.ok) return { differences: parsed.errors.map(describeChooseProblem) };

  const catalog = catalogOf(data, characters[test.character]);
  const outcomeOf = (choose) => {
    const { options, errors, numChoices, title } = selectFrom(catalog, choose);
    return { options: options?.map(nameOf).sort(), numChoices, title, errors };
  };
  const expected = {
    options: test.expect.toSorted(),
    numChoices: test.numChoices > 0 ? test.numChoices : undefined,
    title: test.title,
  };
  const reprinted = parseChoose(printChoose(parsed.choose));
  return {
    differences: [
      ...differences(outcomeOf(parsed.choose), expected),
      ...differences(reprinted, parsed, 'reprinted'),
    ],
  };
}
