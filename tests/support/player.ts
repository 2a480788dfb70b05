import { computeSheet, continueAction, startAction } from '../../src/engine/index.ts';

/** Gives whole numbers below `n`, the same ones for the same seed. */
export function seededBelow(seed: number) {
  let state = Math.imul(seed, 0x9e3779b1);
  return (n: number) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((Math.imul(state ^ (state >>> 15), 0x85ebca6b) >>> 0) / (2 ** 32 / n));
  };
}

/** A dice function with a stream for each kind of die, so the order in which kinds are asked for doesn't matter. */
export function seededDice(seed: number) {
  const streams = new Map();
  return (count, sides, zero = false) => {
    const [size, lowest] = sides === 'F' ? [3, -1] : [sides, zero ? 0 : 1];
    if (!streams.has(sides)) streams.set(sides, seededBelow(seed * 1009 + size));
    return Array.from({ length: count }, () => lowest + streams.get(sides)(size));
  };
}

/** A character with nothing but its pins. */
export const blankCharacter = (ruleset, id = 'blank') => ({
  specVersion: ruleset.specVersion,
  id,
  packs: ruleset.packs.map(({ id, version }) => ({ id, version })),
});

/** A character as a participant or a link sees it. */
export function viewOf(ruleset, character) {
  const values = Object.entries(computeSheet(ruleset, character).values);
  return { id: character.id, values: Object.fromEntries(values.map(([id, { value }]) => [id, value])) };
}

/** Answers every pause of an action as a player might, from a seed. `cast` are those who may take part. */
export class Player {
  readonly dice;
  readonly below;
  /** Each call made, with its input and output as the official schemas name them. */
  readonly calls = [];
  /** The finished runs of those that an action was handed off to. */
  readonly handoffs = [];

  constructor(
    readonly ruleset,
    seed: number,
    readonly cast = [],
  ) {
    this.dice = seededDice(seed);
    this.below = seededBelow(seed);
  }

  pick(list) {
    return list[this.below(list.length)];
  }

  /** Runs an action until it finishes or fails. Every pause goes through JSON. */
  play(character, input) {
    const { ruleset, dice } = this;
    const { policy = {} } = input;
    const answers = [];
    let output = startAction(ruleset, character, input, dice);
    this.calls.push({ call: 'start-action', input: { ruleset, character, ...input }, output });
    while (output.status === 'paused') {
      const paused = JSON.parse(JSON.stringify(output));
      const answer = this[output.needs.kind === 'dice' ? 'roll' : output.needs.kind](output.needs);
      answers.push(answer);
      output = continueAction(ruleset, paused, answer, policy, dice);
      this.calls.push({ call: 'continue-action', input: { ruleset, paused, answer, policy }, output });
    }
    return { result: output, answers };
  }

  roll({ dice }) {
    return { faces: dice.flatMap(({ count, sides, zero }) => this.dice(count, sides, zero)) };
  }

  choice({ options, recommended }) {
    return { option: recommended ?? this.pick(options) };
  }

  allocate({ allocate: { fields, budget, values, recommended } }) {
    if (recommended) return { amounts: recommended };
    const unused = [...fields];
    const take = () => unused.splice(this.below(unused.length), 1)[0];
    if (values) return { amounts: Object.fromEntries(values.map((value) => [take().id, value])) };
    const amounts = {};
    for (let left = budget; left > 0 && unused.length > 0;) {
      const { id, costs } = take();
      amounts[id] = costs.findLastIndex((cost) => cost <= left);
      left -= costs[amounts[id]];
    }
    return { amounts };
  }

  handoff({ participant, run }) {
    const named = (id) => this.cast.find((character) => character.id === id);
    const roles = Object.entries(run.participants ?? {});
    const participants = Object.fromEntries(
      roles.map(([role, ids]) => [role, ids.map((id) => viewOf(this.ruleset, named(id)))]),
    );
    const character = named(participant.id);
    const { result } = this.play(character, { action: { id: run.action }, params: run.params, participants });
    if (result.errors)
      throw new Error(`The handoff of ${run.action} failed: ${JSON.stringify(result.errors)}`);
    this.handoffs.push({ character, result });
    return { outcome: result.outcome };
  }
}
