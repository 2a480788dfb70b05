log: [{ total: 13, items: [{ faces: [{ value: 5 }, { value: 6 }, { value: 2, exploded: true }] }] }]
