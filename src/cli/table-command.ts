import { once } from 'node:events';
import { watch } from 'chokidar';
import { demoCharacters } from '../../preview/server/demo.ts';
import { startTable } from '../../preview/server/index.ts';
import { describeSystemError, distPath, packHome } from './disk.ts';
import { charactersAt, checkedCharacter } from './open-character.ts';
import { openPacks, withBuiltIn, withEmbedded, type OpenPack } from './open-packs.ts';
import { BadInput, print, report } from './terminal.ts';

/** Beside Foundry's own 30000, so that both can run. */
const USUAL_PORT = 30100;

/** An editor's save is often several writes; this is how long they are given to end, in milliseconds. */
const SETTLE = 150;

interface TableOptions {
  pack: string[];
  character: string[];
  world?: string;
  port?: number;
}

type Table = Awaited<ReturnType<typeof startTable>>;

function reloadOnChange(table: Table, paths: string[], open: () => OpenPack[]) {
  let timer: NodeJS.Timeout | undefined;
  const reload = () => {
    try {
      table.reloadPacks(open().map(({ bundle }) => bundle));
      print('Reloaded the packs.');
    } catch (error) {
      const cause = error instanceof BadInput ? error.message : (describeSystemError(error) ?? String(error));
      report(`${cause}\nThe table keeps the packs as they last loaded.`);
    }
  };
  const watcher = watch(paths.map(packHome), { ignoreInitial: true, ignored: /[\\/](\.git|node_modules)$/ });
  watcher.on('all', () => {
    clearTimeout(timer);
    timer = setTimeout(reload, SETTLE);
  });
  return watcher;
}

const isPortTaken = (error: unknown) =>
  error instanceof Error && 'code' in error && error.code === 'EADDRINUSE';

/** `table`: serves the preview table until it is interrupted. */
export async function table(options: TableOptions): Promise<void> {
  const moduleDir = distPath('module');
  const sources = options.character.flatMap(charactersAt);
  const open = () => withEmbedded(openPacks(options.pack), sources);
  const packs = open();
  const isDemo = packs.length === 0 && options.character.length === 0;
  const start = async (port: number) =>
    startTable({
      moduleDir,
      clientDir: distPath('preview'),
      worldDir: options.world,
      port,
      packs: packs.map(({ bundle }) => bundle),
      characters: isDemo ? await demoCharacters(moduleDir) : sources.map(({ character }) => character),
      scene: isDemo ? 'demo' : 'characters',
    });
  if (packs.length > 0) for (const source of sources) checkedCharacter(source, withBuiltIn(packs, [source]));

  const running = await start(options.port ?? USUAL_PORT).catch((error: unknown) => {
    if (!isPortTaken(error)) throw error;
    if (options.port === undefined) return start(0);
    throw new BadInput(`error: Port ${options.port} is in use. Give another with --port.`);
  });
  const watcher = reloadOnChange(running, options.pack, open);
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => void Promise.all([watcher.close(), running.close()]));
  }
  // A change made while the watcher is still reading the folders would be missed.
  if (options.pack.length > 0) await once(watcher, 'ready');
  print(`The preview table is at ${running.url}`);
  print('That joins as the GM; add ?user=player1, player2 or gm2 for the others. Ctrl+C stops it.');
}
