log: [{ total: 17, items: [{ value: 10 }, { value: 7 }] }]
