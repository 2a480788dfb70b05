import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { runCommand } from '../support/command.ts';
import { scratchFolder } from '../support/scratch.ts';
import { projectRoot } from '../support/shared.ts';

const STARTER = join(projectRoot, 'packs/starter');

function workshop(rules = '{}') {
  const folder = scratchFolder({
    'fighter.yaml': readFileSync(join(STARTER, 'characters/fighter.yaml'), 'utf8'),
    'extra/pack.yaml': `{ id: extra, version: 1.0.0, specVersion: 0.4.1, license: MIT, defaultLanguage: en,
      dependencies: { ocf-sheets-starter: ^1.0.0 } }`,
    'extra/i18n/en.yaml': '{}',
    'extra/rules/all.yaml': rules,
  });
  return (line, ...more) => runCommand(folder, [...line.split(' '), ...more]);
}

it('a starter character needs no --pack, nor does an add-on to the starter', () => {
  const run = workshop();
  const given = run('sheet fighter.yaml --pack', STARTER);
  expect(given.stdout).toContain('Armor Class');
  expect(run('sheet fighter.yaml')).toMatchObject({ status: 0, stdout: given.stdout, stderr: '' });
  expect(run('sheet fighter.yaml --pack extra')).toMatchObject({ status: 0, stdout: given.stdout });
});

it('an export that names the starter is written and imported without --pack', () => {
  const run = workshop();
  expect(run('export fighter.yaml --out own.json')).toMatchObject({ status: 0, stderr: '' });
  run('export fighter.yaml --out given.json --pack', STARTER);
  for (const name of ['own', 'given'])
    expect(run(`import ${name}.json --out ${name}`)).toMatchObject({ status: 0, stderr: '' });
});

it.each([
  ['fields: { might: { type: integer, formula: 1 }, a: { type: integer, formula: mihgt + 1 } }', 'might'],
  ['fields: { a: { type: integer, formula: hp.mxa } }', 'hp.max'],
  [
    `fields: { a: { type: boolean, formula: "@conditions.proen == @conditions.prone" } }`,
    '@conditions.prone',
  ],
  ['effects: [{ id: a, target: hp.mxa, op: add, value: 1 }]', 'hp.max'],
  ['followUps: [{ id: a, while: "true", action: long-rset }]', 'long-rest'],
  ['fields: { a: { type: integer, formula: nothingLikeIt } }', undefined],
])('validate suggests a near name for %s', (rules, near) => {
  const { status, stderr } = workshop(rules)('validate extra');
  expect(status).toBe(1);
  expect(stderr).toMatch(/means nothing|names nothing/);
  expect(/Did you mean “(.*)”\?/.exec(stderr)?.[1]).toBe(near);
});
