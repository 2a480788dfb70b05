import { cpSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { distPath } from './disk.ts';
import { BadInput, print } from './terminal.ts';

/** Where Foundry keeps a package's uploads, which for us are the packs that the GM added. */
const STORAGE = 'storage';

function copyPackage(kind: 'module' | 'system', data: string): string {
  const { id } = JSON.parse(readFileSync(distPath(kind, `${kind}.json`), 'utf8')) as { id: string };
  const target = join(data, `${kind}s`, id);
  for (const name of existsSync(target) ? readdirSync(target) : []) {
    if (name !== STORAGE) rmSync(join(target, name), { recursive: true });
  }
  cpSync(distPath(kind), target, { recursive: true });
  return target;
}

/** `install`: copies the module and the host system into Foundry's user data. */
export function install(userData: string): void {
  if (!existsSync(userData)) {
    throw new BadInput(
      `${userData}: error: There is no such folder. Give Foundry's user data folder, which holds Data.`,
    );
  }
  const isDataItself = basename(resolve(userData)) === 'Data' && existsSync(join(userData, 'modules'));
  const data = isDataItself ? userData : join(userData, 'Data');
  print(`Installed the module in ${copyPackage('module', data)}`);
  print(`Installed the host system in ${copyPackage('system', data)}`);
  print(
    'Restart Foundry, create a world with the system "OCF Sheets Host", and enable the module "OCF Sheets".',
  );
}
