id: ancestries.halfling
type: ancestry
grants:
  - { item: features.lucky }
  - { item: features.brave }
effects:
  - { target: ability.dex.score, op: add, value: 2 }
  - { target: ability.cha.score, op: add, value: 1 }
  - { target: speed.walk, op: add, value: -5 }
  - { target: creature.size, op: set, value: "'small'" }
