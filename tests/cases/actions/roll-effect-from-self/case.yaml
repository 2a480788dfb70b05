description: 'An effect with `from: self` reaches only the rolls and steps of its own copy'
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:attack, entry: plain }
