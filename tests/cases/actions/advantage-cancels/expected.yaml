log: [{ faces: [7], total: 7 }]
