log: [{ total: 16, items: [{ count: 1, sides: 6 }, { count: 2, sides: 8 }] }]
