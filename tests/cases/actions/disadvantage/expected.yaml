log: [{ total: 7, items: [{ count: 3, modifiers: [{ type: keepLowest, count: 2 }] }] }]
