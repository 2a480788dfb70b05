status: finished
log: [{ by: engine, total: 14 }]
