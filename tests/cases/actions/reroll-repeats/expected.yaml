log: [{ faces: [2, 1, 3], total: 3 }]
