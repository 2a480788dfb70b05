outcome: { result: done, data: { picked: [] } }
log: []
