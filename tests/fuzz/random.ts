import { seededBelow } from '../support/player.ts';

/** The choices that make one input, which follow from its number alone. */
export class Random {
  readonly below;

  constructor(readonly seed: number) {
    this.below = seededBelow(seed);
  }

  pick(list) {
    return list[this.below(list.length)];
  }

  oneIn(n: number) {
    return this.below(n) === 0;
  }

  /** Applies `edit` once, or sometimes up to four times. */
  repeatedly(value, edit) {
    let edited = edit(value);
    for (let more = 3; more > 0 && this.oneIn(3); more--) edited = edit(edited);
    return edited;
  }
}
