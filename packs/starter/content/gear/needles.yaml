id: gear.needles
type: gear
fields: { weight: 0.02, cost: 0.02 }
