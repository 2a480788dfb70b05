id: gear.bolts
type: gear
fields: { weight: 0.075, cost: 0.05 }
