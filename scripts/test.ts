import { spawnSync } from 'node:child_process';
import { hasShared } from '../tests/support/shared.ts';
import { ensureChromium } from './chromium.ts';

function run(command: string): void {
  const { status } = spawnSync(command, { stdio: 'inherit', shell: true });
  if (status !== 0) process.exit(status ?? 1);
}

try {
  ensureChromium();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}

run('npm run --silent build');
run(['npx vitest run', ...process.argv.slice(2).map((argument) => JSON.stringify(argument))].join(' '));

if (!hasShared) {
  console.log(
    'SKIPPED: the tests on the official OCF cases, real packs and CHOOSE corpus. ../shared is absent.',
  );
}
