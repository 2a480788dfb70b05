log: [{ total: 15, items: [{ modifiers: [{ type: explode, compare: '>=', target: 5 }] }] }]
