id: gear.sling-bullets
type: gear
fields: { weight: 0.075, cost: 0.002 }
