id: gear.thieves-tools
type: gear
fields: { weight: 1, cost: 25 }
