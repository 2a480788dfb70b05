log: [{ total: 0, items: [{ count: 2, zero: true, modifiers: [{ type: keepLowest, count: 1 }] }] }]
