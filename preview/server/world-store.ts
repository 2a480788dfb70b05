import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import {
  applyOperation,
  childrenOf,
  type Data,
  isData,
  type Operation,
  type Seed,
  type Source,
} from '../shared/index.ts';
import { writeAtomically } from './atomic-write.ts';
import { newWorld } from './new-world.ts';
import { checkPermission } from './permissions.ts';

async function readWorld(file: string): Promise<Data> {
  try {
    const world: unknown = JSON.parse(await readFile(file, 'utf8'));
    if (!isData(world) || childrenOf(world, 'User').length === 0) throw new Error('it has no users');
    return world;
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : String(cause);
    throw new Error(`${file} is not a world of the preview table: ${reason}`, { cause });
  }
}

/** The world's documents, kept in `world.json`. */
export class WorldStore {
  #saving = Promise.resolve();
  #saved: Data;

  private constructor(
    private readonly file: string,
    public world: Data,
  ) {
    this.#saved = world;
  }

  /** Opens the world in a folder, making it if there is none. */
  static async open(folder: string, seed: Seed): Promise<WorldStore> {
    const file = join(folder, 'world.json');
    if (!existsSync(file)) await writeAtomically(file, JSON.stringify(newWorld(seed)));
    return new WorldStore(file, await readWorld(file));
  }

  /** Makes every operation of a batch, or throws and makes none. */
  modify(user: Source, operations: Operation[]): void {
    this.replace(
      operations.reduce((world, operation) => {
        checkPermission(world, user, operation);
        return applyOperation(world, operation);
      }, this.world),
    );
  }

  /** Takes another state of the world, and saves it soon. */
  replace(world: Data): void {
    this.world = world;
    this.save().catch((error: unknown) => console.error(`Could not save ${this.file}:`, error));
  }

  /** Resolves once the present world is on disk. Batches that arrive during a write share the next one. */
  save(): Promise<void> {
    const write = async () => {
      const { world } = this;
      if (world === this.#saved) return;
      await writeAtomically(this.file, JSON.stringify(world));
      this.#saved = world;
    };
    this.#saving = this.#saving.then(write, write);
    return this.#saving;
  }
}
