log: [{ faces: [18, 5], total: 18 }]
