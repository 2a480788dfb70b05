id: feats.sidestep
type: feat
tags: [general, fighter, defense]
prerequisites:
  - { id: dexterity, when: 'stat.dex.score >= 13' }
effects: [{ target: defense, op: add, value: 1 }]
