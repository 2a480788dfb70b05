id: feats.heavy-blow
type: feat
tags: [general, fighter, offense]
prerequisites:
  - { id: strength, when: 'stat.str.score >= 13' }
