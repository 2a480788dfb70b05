description: "A string for a query's matches is quoted, and a change for picks is passed on"
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:dull }
  params: { kind: edge }
