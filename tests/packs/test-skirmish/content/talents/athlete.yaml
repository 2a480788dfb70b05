id: talents.athlete
type: talent
effects:
  - { target: athletics, op: add, value: 2, stackKey: status }
