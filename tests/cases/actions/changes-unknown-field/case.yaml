description: A computed field must exist
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:grow }
  params: { fields: [luck] }
