outcome: { result: rolled, data: { total: 21, kept: [17, 4] } }
log: [{ by: app, faces: [1, 4, 17] }]
