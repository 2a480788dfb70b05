description: A roll lists its parts, then what effects add, each with one source
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:attack, entry: blade }
