status: finished
log: [{ step: roll, kind: dice, by: engine, total: 4, summary: { flags: {} } }]
