log: [{ faces: [7, 9], total: 9 }]
