description: Any number of sources of advantage add one die to the main dice item
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:roll }
  params: { dice: 1d20, side: 1d6 }
  situational: { test-skirmish:edge: true, test-skirmish:helped: true }
