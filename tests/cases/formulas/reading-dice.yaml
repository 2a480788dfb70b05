description: Looking inside a dice value without rolling it
specVersion: 0.1.0
cases:
  - { name: the highest total keeps and drops, evaluate: maxOf(5d8kh2 + 1), value: 17 }
  - {
      name: a subtracted die shows its other end,
      evaluate: '[maxOf(1d8 - 1d4), minOf(1d8 - 1d4)]',
      value: [7, -3],
    }
  - {
      name: zero-based and Fate dice have their own ends,
      evaluate: '[maxOf(1d10z), minOf(4dF)]',
      value: [9, -4],
    }
  - { name: nothing explodes or is rerolled, evaluate: '[maxOf(2d6!), minOf(2d6r1)]', value: [12, 2] }
  - { name: clamps and successes count, evaluate: '[minOf(2d6min2), maxOf(3d10cs>=8)]', value: [4, 3] }
  - { name: an int is dice with no terms, evaluate: '[maxOf(5), countOf(5)]', value: [5, 0] }
  - { name: countOf reads the first term, evaluate: countOf(3d6 + 1d4), value: 3 }
  - name: dieOf drops modifiers, the sign and the rest
    evaluate: dieOf(-3d10zkh1 + 1d4 + 2, 2)
    value: { terms: [{ sign: 1, count: 2, sides: 10, zero: true, modifiers: [] }], flat: 0 }
  - name: multiplying scales counts and the flat part
    evaluate: 3 * (2d4kh1 + 1)
    value: { terms: [{ sign: 1, count: 6, sides: 4, modifiers: [{ type: keepHighest, count: 1 }] }], flat: 3 }
  - { name: a negative factor is refused, evaluate: 1d6 * -1, error: type-mismatch }
  - { name: a negative count is refused, evaluate: 'dieOf(1d6, -1)', error: type-mismatch }
  - { name: a count over the limit is refused, evaluate: 'dieOf(1d6, 1001)', error: safety-limit-exceeded }
  - { name: scaling past the limit is refused, evaluate: 2d6 * 501, error: safety-limit-exceeded }
