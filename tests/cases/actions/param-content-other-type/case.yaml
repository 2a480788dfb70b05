description: A content parameter takes only items of its type
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:cleanse }
  params: { condition: weapons.sword }
