id: talents.tracker
type: talent
choices:
  - { id: quarry, required: false, from: { values: [beasts, folk] } }
