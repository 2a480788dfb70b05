id: domains.mending
type: domain
effects: [{ target: skill.heal.bonus, op: add, value: 2 }]
