id: templates.oversized
type: template
appliesTo: { type: weapon, where: has(item.damage) && !has(item.versatile) }
fields: { damage: prior.damage * 2, weight: prior.weight * 2 }
