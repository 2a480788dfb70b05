id: gear.arrows
type: gear
fields: { weight: 0.05, cost: 0.05 }
