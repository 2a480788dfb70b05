id: features.lucky
type: feature
# A reroll reaches every die of a roll, so this rerolls a 1 on a Bless die too.
effects:
  - { target: { rolls: [d20] }, op: rollModifier, value: { kind: reroll, below: 1, once: true, count: 1 } }
