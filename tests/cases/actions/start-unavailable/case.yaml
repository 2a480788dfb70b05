description: An action whose `available` is false is unknown
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:attack, entry: blade }
