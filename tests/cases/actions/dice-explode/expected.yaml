outcome: { result: rolled, data: { total: 17, kept: [6, 2, 9] } }
log: [{ faces: [6, 2, 4, 4, 1] }]
