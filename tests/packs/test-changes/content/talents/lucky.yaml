id: talents.lucky
type: talent
tags: [light]
state:
  spent: { type: integer, default: 0, min: 0, max: 2 }
choices:
  - { id: charm, required: false, from: { values: [coin, bone] } }
