id: talents.voice
type: talent
state:
  hoarse: { type: boolean, default: false }
actions:
  - id: shout
    steps:
      - { id: volume, kind: roll, parts: [{ dice: 1d6 }] }
      - { id: strain, kind: changes, changes: [{ type: setState, pick: self, key: hoarse, value: true }] }
