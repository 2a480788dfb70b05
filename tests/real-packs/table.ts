import { readdirSync, readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { parse } from 'yaml';
import { applyChanges, computeSheet, loadRuleset } from '../../src/engine/index.ts';
import { schemaErrors } from '../support/official-schemas.ts';
import { readPackFolder } from '../support/packs.ts';
import { blankCharacter, Player } from '../support/player.ts';
import { sharedPath } from '../support/shared.ts';

/** Checks a call's input and output against the official schemas. */
export function expectValid({ call, input, output }) {
  for (const [side, data] of Object.entries({ input, output })) {
    expect(schemaErrors(`engine/${call}.schema.json#/$defs/${side}`, data), `${call} ${side}`).toEqual([]);
  }
}

function examplesPinning(id) {
  const folder = sharedPath('ocf-0.1/examples/characters');
  const all = readdirSync(folder).map((name) => parse(readFileSync(`${folder}/${name}`, 'utf8')));
  return all.filter(({ packs }) => packs.every((pin) => pin.id === id));
}

/** One pack in play. Every call made through it is checked against the official schemas. */
export class Table {
  readonly release;
  readonly ruleset;
  readonly examples;

  constructor(folder: string) {
    this.release = readPackFolder(folder);
    this.ruleset = loadRuleset([this.release]).ruleset;
    this.examples = examplesPinning(this.release.manifest.id);
  }

  sheet(character) {
    const output = computeSheet(this.ruleset, character);
    expectValid({ call: 'compute-sheet', input: { ruleset: this.ruleset, character }, output });
    return output;
  }

  /** Applies a batch that must succeed. */
  apply(character, changes, player) {
    const output = applyChanges(this.ruleset, character, changes, { dice: player.dice });
    expectValid({ call: 'apply-changes', input: { ruleset: this.ruleset, character, changes }, output });
    expect(output.errors, JSON.stringify(changes)).toBeUndefined();
    return output;
  }

  play(player, character, input) {
    const played = player.play(character, input);
    player.calls.splice(0).forEach(expectValid);
    return played;
  }

  /** Runs a creation start on a new character and applies its changes. */
  create(start, seed, policy = {}) {
    const player = new Player(this.ruleset, seed);
    const blank = { ...blankCharacter(this.ruleset, `made-${seed}`), creating: true };
    const input = { action: { id: start.action }, params: start.params ?? {}, policy };
    const { result, answers } = this.play(player, blank, input);
    expect(result.errors, `${start.id}, seed ${seed}`).toBeUndefined();
    const changes = result.proposedChanges.map(({ change }) => change);
    return { ...this.apply(blank, changes, player), answers };
  }
}
