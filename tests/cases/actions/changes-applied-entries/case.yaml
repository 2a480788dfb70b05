description: Changes for applied entries are passed on, as written where they need nothing of the action
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:cleanse }
  params: { condition: conditions.blessed }
