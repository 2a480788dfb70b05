import { resolve } from 'node:path';
import { Command } from 'commander';
import { sharedPath } from '../support/shared.ts';
import { findCases } from './cases.ts';

const command = new Command('conformance')
  .argument('[root]', 'a folder of cases', sharedPath('ocf-0.1'))
  .option('--area <area>', 'run only this area')
  .option('--filter <text>', 'run only the cases whose name holds this text', '')
  .parse();
const { area, filter } = command.opts();
// npm runs a script in the project's folder, and a relative path is meant from where it was typed.
const root = resolve(process.env.INIT_CWD ?? '', command.processedArgs[0]);

const cases = findCases(root).filter((it) => (area ?? it.area) === it.area && it.name.includes(filter));
if (cases.length === 0) command.error(`No cases are under ${root}.`);

const results = cases.map((test) => {
  const { differences } = test.run();
  if (differences.length > 0) console.log([`FAILED ${test.area}/${test.name}`, ...differences].join('\n  '));
  return { area: test.area, passed: differences.length === 0 };
});

function tally(some) {
  const passed = some.filter((it) => it.passed).length;
  return `${passed} passed, ${some.length - passed} failed`;
}

for (const name of new Set(results.map((it) => it.area))) {
  const inArea = results.filter((it) => it.area === name);
  console.log(`${name}: ${inArea.filter((it) => it.passed).length} of ${inArea.length}`);
}
console.log(tally(results));
process.exitCode = results.every((it) => it.passed) ? 0 : 1;
