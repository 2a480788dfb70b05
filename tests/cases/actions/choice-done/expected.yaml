outcome: { result: honed, data: { picked: [a] } }
log: [{ option: a, index: 0 }, { option: '#done', index: 1 }]
