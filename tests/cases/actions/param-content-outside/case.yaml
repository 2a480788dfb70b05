description: A content parameter takes only the items that its `where` allows
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:cleanse }
  params: { condition: conditions.doomed }
