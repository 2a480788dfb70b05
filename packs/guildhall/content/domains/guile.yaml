id: domains.guile
type: domain
effects: [{ target: skill.sneak.bonus, op: add, value: 2 }]
