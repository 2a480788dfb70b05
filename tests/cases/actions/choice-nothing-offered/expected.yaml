outcome: { result: honed, data: { picked: [] } }
log: []
