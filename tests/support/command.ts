import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { projectRoot } from './shared.ts';

const BUILT = join(projectRoot, 'dist/lib/cli.js');

/** Runs the built command in a folder, to its end. */
export function runCommand(cwd: string, args: string[], program = BUILT) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [program, ...args], {
    cwd,
    encoding: 'utf8',
  });
  return { status, stdout, stderr };
}

/** Starts the built command, which is stopped when the test ends. `output` is what it has printed so far. */
export function startCommand(cwd: string, args: string[], program = BUILT) {
  const child = spawn(process.execPath, [program, ...args], { cwd });
  const exit = once(child, 'exit');
  let printed = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (printed += chunk));
  onTestFinished(async () => {
    child.kill();
    await exit;
  });
  return { output: () => printed, address: () => /http:\/\/\S+/.exec(printed)?.[0] };
}
