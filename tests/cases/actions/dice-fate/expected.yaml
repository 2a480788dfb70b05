log: [{ by: app, faces: [-1, 0, 1, -1], total: -1 }]
