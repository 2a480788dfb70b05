outcome: { result: dodged }
log: [{ step: tagged/roll, action: test-skirmish:dodge, faces: [4, 12], total: 12 }]
