description: Two values of a view cannot share a field ID
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:sneak }
  participants: { observer: [{ id: a, values: { one:senses.dc: 1, two:senses.dc: 2 } }] }
