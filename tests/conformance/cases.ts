import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { readYaml, runCallCase } from './call-case.ts';
import { readChooseFolder, runChooseCase } from './choose-case.ts';
import { allowOnly } from './compare.ts';
import { runFormulaCase } from './formula-case.ts';

/** A case, ready to run. One that throws has failed, with the message as its difference. */
export function caseOf(area: string, name: string, work) {
  function run(alter?) {
    try {
      return { packs: [], calls: [], ...work(alter) };
    } catch (error) {
      return {
        packs: [],
        calls: [],
        differences: [error instanceof Error ? error.message : JSON.stringify(error)],
      };
    }
  }
  return { area, name, run };
}

function formulaCases(area: string, name: string, path: string) {
  try {
    const file = readYaml(path);
    allowOnly(file, ['description', 'specVersion', 'cases'], 'The file');
    return file.cases.map((test) => caseOf(area, `${name}: ${test.name}`, () => runFormulaCase(test)));
  } catch (error) {
    return [caseOf(area, name, () => ({ differences: [String(error)] }))];
  }
}

const entriesOf = (folder: string) =>
  readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith('.'))
    .sort((a, b) => (a.name < b.name ? -1 : 1));

function casesOfArea(area: string, folder: string) {
  return entriesOf(folder).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (!entry.isFile()) return [caseOf(area, entry.name, (alter) => runCallCase(path, alter))];
    return /\.ya?ml$/.test(entry.name) ? formulaCases(area, entry.name, path) : [];
  });
}

function chooseCases(folder: string) {
  const material = readChooseFolder(folder);
  return material.cases.map((test) =>
    caseOf('choose', `${test.token} (${test.character ?? 'an error'})`, () => runChooseCase(test, material)),
  );
}

/** Every case under a root that is laid out like the spec's repository, or holds `cases/` or a CHOOSE catalog. */
export function findCases(root: string) {
  if (existsSync(join(root, 'catalog.json'))) return chooseCases(root);
  const folder = [join(root, 'packages/spec/tests/cases'), join(root, 'cases')].find((it) => existsSync(it));
  if (!folder) return [];
  return entriesOf(folder).flatMap((it) => (it.isFile() ? [] : casesOfArea(it.name, join(folder, it.name))));
}
