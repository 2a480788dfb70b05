description: A main item that keeps dice already only grows
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:roll }
  params: { dice: 3d6kh2 }
  situational: { test-skirmish:edge: true }
