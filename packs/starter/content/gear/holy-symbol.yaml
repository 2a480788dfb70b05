id: gear.holy-symbol
type: gear
fields: { weight: 1, cost: 5 }
