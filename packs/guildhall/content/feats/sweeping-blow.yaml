id: feats.sweeping-blow
type: feat
tags: [general, fighter, offense]
prerequisites:
  - { id: follow-through, when: '@feats.follow-through in known.feats' }
  - { id: attack, when: 'baseAttack >= 4' }
