description: 'A pending choice brings its own recommendation, and #done skips the rest'
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:catch-up }
answers: [{ option: '#done' }]
