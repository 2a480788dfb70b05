id: feats.slip-past
type: feat
tags: [general, fighter, defense]
prerequisites:
  - { id: sidestep, when: '@feats.sidestep in known.feats' }
