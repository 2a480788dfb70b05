id: gear.travel-pack
type: gear
fields: { weight: 30, cost: 6 }
