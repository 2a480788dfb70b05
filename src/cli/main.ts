#!/usr/bin/env node
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { version } from '../../package.json';
import { choose } from './choose-command.ts';
import { describeSystemError } from './disk.ts';
import { exportCharacters, importExport } from './export-commands.ts';
import { install } from './install-command.ts';
import { build, validate } from './pack-commands.ts';
import { sheet } from './sheet-command.ts';
import { BadInput, report } from './terminal.ts';

const repeated = (value: string, earlier: string[] = []) => [...earlier, value];

function portNumber(value: string): number {
  if (!/^\d+$/.test(value) || Number(value) > 65535) throw new InvalidArgumentError('A port is 0 to 65535.');
  return Number(value);
}

function languageTag(value: string): string {
  try {
    return Intl.getCanonicalLocales(value.replaceAll('_', '-'))[0] ?? value;
  } catch {
    throw new InvalidArgumentError('A language is a tag such as en or pt-BR.');
  }
}

const PACK_FORMS = 'a source folder, a release or an archive';
const packOption = (what: string) =>
  new Option('--pack <path>', `${what}: ${PACK_FORMS}; repeat it in load order`).argParser(repeated);
const optionalPacks = (what: string) => packOption(what).default([], 'none');

const program = new Command('ocf-sheets')
  .description('Character sheets for Open Character Format packs, in Foundry VTT and on a preview table.')
  .version(version)
  .showHelpAfterError('Add --help for usage.')
  .exitOverride();

program
  .command('table')
  .description('serve the preview table: the demo scene, or a token for each character')
  .addOption(optionalPacks('a pack to play, reloaded when it changes'))
  .option('--character <file>', 'a character to put on the scene; repeat it for more', repeated, [])
  .option('--world <folder>', 'keep the world in this folder, not in a temporary one')
  .option('--port <number>', 'the port on 127.0.0.1; 0 takes any free one', portNumber)
  // The server is loaded only here, which keeps the other commands quick to start.
  .action(async (options) => (await import('./table-command.ts')).table(options));

program
  .command('validate')
  .description('check a pack against every rule of the format')
  .argument('<pack>', PACK_FORMS)
  .addOption(optionalPacks('a dependency'))
  .action(validate);

program
  .command('build')
  .description("write a pack's release as JSON, text included")
  .argument('<pack>', PACK_FORMS)
  .addOption(optionalPacks('a dependency'))
  .requiredOption('--out <file>', 'the file to write')
  .action(build);

program
  .command('sheet')
  .description("print a character's view")
  .argument('<file>', 'a character, as YAML or JSON')
  .addOption(optionalPacks('a pack that it pins'))
  .addOption(new Option('--view <view>', 'what to show').choices(['play', 'edit', 'compact']).default('play'))
  .option('--lang <language>', "the language of the text; by default, each pack's own", languageTag)
  .option('--json', 'print the view as JSON')
  .action(sheet);

program
  .command('export')
  .description('write characters into one export file, which names or embeds their packs')
  .argument('<files...>', 'characters, as YAML or JSON')
  .addOption(optionalPacks('a pack that they pin'))
  .option('--embed', 'put the packs inside, so that the file opens anywhere')
  .requiredOption('--out <file>', 'the file to write')
  .action(exportCharacters);

program
  .command('import')
  .description('check an export file, and write its characters and embedded packs into a folder')
  .argument('<file>', 'an export file')
  .addOption(optionalPacks('a pack that the file only names'))
  .requiredOption('--out <folder>', 'the folder to write to')
  .action(importExport);

program
  .command('choose')
  .description("list a CHOOSE token's options")
  .argument('<token>', 'such as "CHOOSE:FEAT|UNIQUE[TYPE=Fighter]"')
  .addOption(packOption('a pack to choose from').makeOptionMandatory())
  .option('--character <file>', 'the character who chooses; by default, one who has nothing')
  .option('--from-5x', 'convert the token from PCGen 5.x first')
  .option('--json', 'print the selection as JSON')
  .action(choose);

program
  .command('install')
  .description("copy the module and its host system into Foundry's user data")
  .argument('<data-dir>', 'the folder that holds Data')
  .action(install);

function exitCodeFor(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  const message = error instanceof BadInput ? error.message : describeSystemError(error);
  if (message === undefined) throw error;
  report(message);
  return 1;
}

// A reader such as `head` may close the pipe early, which is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  process.exitCode = exitCodeFor(error);
}
