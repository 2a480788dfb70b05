id: feats.follow-through
type: feat
tags: [general, fighter, offense]
prerequisites:
  - { id: heavy-blow, when: '@feats.heavy-blow in known.feats' }
