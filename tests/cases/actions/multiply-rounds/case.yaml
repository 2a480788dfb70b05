description: "Each item is rounded by the effect's rounding"
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:roll }
  params: { dice: 1d8 + 1 }
  situational: { test-skirmish:critical: half }
