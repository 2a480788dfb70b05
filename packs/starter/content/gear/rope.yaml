id: gear.rope
type: gear
fields: { weight: 10, cost: 1 }
state:
  length: { type: integer, default: 50, min: 0 }
