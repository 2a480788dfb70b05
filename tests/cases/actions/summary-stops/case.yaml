description: A summary stops at the first band that is sure to hold
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:check }
  params: { stat: test-skirmish:wits }
