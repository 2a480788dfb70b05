import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { runCommand, startCommand } from '../support/command.ts';
import { KEEPER, LANTERN, renamed } from '../support/lantern-pack.ts';
import { scratchFolder } from '../support/scratch.ts';
import { projectRoot } from '../support/shared.ts';

const run = (cwd, program, ...args) =>
  execFileSync(program, args, {
    cwd,
    encoding: 'utf8',
    shell: program === 'npm' && process.platform === 'win32',
  });

const PROGRAM = `
import { computeSheet, loadRuleset, parseChoose, type Character, type PackRelease } from 'ocf-sheets';
import release from './lantern.json' with { type: 'json' };

declare const console: { log(...values: unknown[]): void };
const character: Character = { specVersion: '0.1.0', id: 'a', packs: [{ id: 'lantern', version: '1.0.0' }] };
const loaded = loadRuleset([release as unknown as PackRelease]);
if (loaded.ok) console.log(computeSheet(loaded.ruleset, character).values['lantern:light']?.value, parseChoose('CHOOSE:GEAR|ALL', loaded.ruleset).ok);
// @ts-expect-error A ruleset is no string.
export const misuse = () => computeSheet('ruleset', character);
`;

/** The project's files as they stand, in a repository of their own: building there leaves our dist/ alone. */
function copyOfProject() {
  const copy = scratchFolder();
  const files = run(projectRoot, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split(
    '\0',
  );
  for (const file of files.filter((it) => it && existsSync(join(projectRoot, it))))
    cpSync(join(projectRoot, file), join(copy, file));
  return copy;
}

const SOURCES = {
  'npm pack'() {
    const copy = copyOfProject();
    cpSync(join(projectRoot, 'dist'), join(copy, 'dist'), { recursive: true });
    // Older npm runs `prepare` even with --ignore-scripts, and the copy has nothing to build with.
    run(copy, 'npm', 'pkg', 'delete', 'scripts.prepare');
    return join(copy, JSON.parse(run(copy, 'npm', 'pack', '--json'))[0].filename);
  },
  'a git URL'() {
    const copy = copyOfProject();
    run(copy, 'git', 'init', '--quiet');
    run(copy, 'git', 'add', '.');
    run(
      copy,
      'git',
      '-c',
      'user.name=test',
      '-c',
      'user.email=test@example.org',
      'commit',
      '--quiet',
      '--message=Copy',
    );
    return `git+${pathToFileURL(copy)}`;
  },
};

describe('installed outside the checkout', () => {
  it.each(Object.keys(SOURCES))(
    'from %s, the library has its types and every command works',
    { timeout: 900_000 },
    async (source) => {
      const files = {
        ...renamed(LANTERN, (it) => `lantern/${it}`),
        'keeper.yaml': KEEPER,
        'package.json': '{ "type": "module" }',
      };
      const home = scratchFolder(files);
      run(
        home,
        'npm',
        'install',
        '--prefer-offline',
        '--no-audit',
        '--no-fund',
        '--loglevel=error',
        SOURCES[source](),
      );
      expect(run(home, 'npm', 'exec', '--no', '--', 'ocf-sheets', 'validate', 'lantern')).toContain(
        'lantern 1.0.0 is valid',
      );

      const program = join(home, 'node_modules/ocf-sheets/dist/lib/cli.js');
      const command = (line) => runCommand(home, line.split(' '), program);
      expect(command('build lantern --out lantern.json').status).toBe(0);
      expect(command('sheet keeper.yaml --pack lantern.json').stdout).toContain('Light: 11');
      expect(command('choose CHOOSE:GEAR|ALL --pack lantern').stdout).toContain('gear.lamp');
      expect(command('install .').status).toBe(0);

      const table = startCommand(home, ['table', '--port', '0'], program);
      await expect.poll(table.address).toBeDefined();
      for (const path of ['', 'modules/ocf-sheets/scripts/ocf-sheets.js']) {
        expect((await fetch(table.address() + path)).status).toBe(200);
      }

      writeFileSync(join(home, 'program.ts'), PROGRAM);
      const tsc = join(projectRoot, 'node_modules/typescript/bin/tsc');
      run(
        home,
        process.execPath,
        tsc,
        'program.ts',
        '--strict',
        '--module',
        'nodenext',
        '--target',
        'es2023',
        '--resolveJsonModule',
        '--outDir',
        'out',
      );
      expect(run(home, process.execPath, 'out/program.js')).toBe('2 true\n');
    },
  );
});
