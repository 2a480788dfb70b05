id: gear.keepsake
type: gear
fields: { weight: 0, cost: 0 }
