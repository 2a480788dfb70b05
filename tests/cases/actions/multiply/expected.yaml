outcome: { result: rolled, data: { total: 16, kept: [3, 6] } }
log: [{ items: [{ value: 6, factor: 2 }, { value: 4, factor: 2 }, { value: 6, multiplied: false }] }]
