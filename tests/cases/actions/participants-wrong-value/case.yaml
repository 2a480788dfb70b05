description: A declared field of a view has its declared type
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:sneak }
  participants: { observer: [{ id: a, values: { senses.dc: keen } }] }
