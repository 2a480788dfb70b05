import { join } from 'node:path';
import { describeChooseProblem, selectChoose } from '../../src/choose/index.ts';
import { packFilesAt } from '../../src/cli/disk.ts';
import { localIdOf } from '../../src/engine/index.ts';
import { buildPacks, describeProblem, readRawPacks } from '../../src/sources/index.ts';
import { encoded } from '../support/lantern-pack.ts';
import { projectRoot } from '../support/shared.ts';

function valueOf(reading) {
  if (!reading.ok) throw new Error(reading.problems.map(describeProblem).join('\n'));
  return reading.value;
}

/** The part of an option's ID that tells it from its fellows: `climb` of `pack:skill.climb.ranks`. */
export const shortName = ({ id, pick, level, amount }) =>
  [
    localIdOf(String(id))
      .replace(/\.(ranks|score)$/, '')
      .replace(/.*\./, ''),
    pick && `(${shortName(pick)})`,
    level,
    amount,
  ]
    .filter((part) => part !== undefined)
    .join(':');

/** Sorted words, so that a set of names can be written on one line. */
export const sorted = (names: string) => names.split(' ').filter(Boolean).sort();

/** A built pack, on the packs that it depends on, and ways to query it. */
export class Game {
  readonly bundles;
  readonly ruleset;
  readonly words;

  constructor(
    readonly built,
    dependencies = [],
  ) {
    this.bundles = [...dependencies, built.bundle];
    this.ruleset = built.ruleset;
    const vocabularies = this.bundles.map(({ release, vocabulary }) => [release.manifest.id, vocabulary]);
    this.words = { vocabularies: Object.fromEntries(vocabularies) };
  }

  static at(folder: string) {
    return new Game(valueOf(buildPacks(valueOf(readRawPacks(folder, packFilesAt(folder)))))[0]);
  }

  /** Builds a pack `extra` on this one from source files, by path, and gives the reading. */
  building(files) {
    const { id } = this.built.bundle.release.manifest;
    const manifest = `{ id: extra, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en, dependencies: { ${id}: ^1.0.0 } }`;
    const given = Object.entries(encoded({ 'pack.yaml': manifest, ...files }));
    const rawPacks = readRawPacks(
      'extra',
      given.map(([path, bytes]) => ({ path, bytes })),
    );
    return buildPacks(valueOf(rawPacks), this.bundles);
  }

  with(files) {
    return new Game(valueOf(this.building(files))[0], this.bundles);
  }

  /** A character who pins every pack: a ready-made one by ID, or one with these keys. */
  character(keys = {}) {
    const own =
      typeof keys === 'string'
        ? this.bundles.flatMap(({ characters }) => characters).find(({ id }) => id === keys)
        : keys;
    const packs = this.ruleset.packs.map(({ id, version }) => ({ id, version }));
    return { specVersion: '0.1.0', id: 'hero', ...own, packs };
  }

  select(token: string, character?, options = {}) {
    return selectChoose(this.ruleset, character, `CHOOSE:${token}`, { ...this.words, ...options });
  }

  /** The short names of a token's options, sorted. Throws at an error or a warning. */
  names(token: string, character?, options = {}) {
    const selection = this.select(token, character, options);
    const [problem] = selection.errors ?? selection.warnings;
    if (problem) throw new Error(describeChooseProblem(problem));
    return selection.options.map(shortName).sort();
  }
}

export const guildhall = Game.at(join(projectRoot, 'packs/guildhall'));

/** A qualified ID of Guildhall's. */
export const own = (id: string) => `ocf-sheets-guildhall:${id}`;
