id: talents.nimble
type: talent
actions:
  - { use: sidestep, params: { dc: 4 + wits } }
