id: talents.nimble
type: talent
actions:
  - { use: dodge, params: { dc: 4 + wits } }
