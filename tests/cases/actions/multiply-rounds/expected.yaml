log: [{ total: 3, items: [{ value: 2, factor: 0.5 }, { value: 1, factor: 0.5 }] }]
