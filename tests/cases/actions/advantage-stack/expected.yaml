log: [{ faces: [7, 9, 8], total: 9 }]
