import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import {
  applyOperation,
  asData,
  childrenOf,
  type Data,
  isData,
  type Modification,
  type Operation,
  randomID,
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

  /**
   * Tries each operation of a batch by itself, and throws if one fails. Then it makes them in turn, as far as that
   * goes: one may still fail for what an earlier one did.
   */
  modify(user: Source, operations: Operation[]): Modification {
    for (const operation of operations) {
      checkPermission(this.world, user, operation);
      applyOperation(this.world, operation);
    }
    const made: Modification = { userId: user._id, operations: [] };
    try {
      for (const operation of operations) {
        this.replace(applyOperation(this.world, operation));
        made.operations.push(operation);
      }
      return made;
    } catch (error) {
      return { ...made, error: String(error) };
    }
  }

  /**
   * Moves the game time for a batch that has the option `worldTime`, as a new round of a combat does. Foundry's server
   * does this for a player too, and tells every page before it tells them of the batch.
   */
  advanceTimeFor(user: Source, operations: Operation[]): Modification | undefined {
    const delta = operations.reduce(
      (sum, { options }) => sum + Number(asData(options.worldTime).delta ?? 0),
      0,
    );
    if (delta === 0) return undefined;
    for (const operation of operations) checkPermission(this.world, user, operation);
    const stored = childrenOf(this.world, 'Setting').find(({ key }) => key === 'core.time');
    const value = String(Number(stored?.value ?? 0) + delta);
    const operation: Operation = {
      action: stored ? 'update' : 'create',
      documentName: 'Setting',
      parent: [],
      entries: [stored ? { _id: stored._id, value } : { _id: randomID(), key: 'core.time', value }],
      options: {},
    };
    this.replace(applyOperation(this.world, operation));
    return { userId: user._id, operations: [operation] };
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
