log: [{ total: 7, items: [{ count: 4, modifiers: [{ type: keepHighest, count: 2 }] }] }]
