description: A computed field must be an input
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:grow }
  params: { fields: [athletics] }
