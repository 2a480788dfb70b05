description: A change with `forEach` is proposed for each element whose `when` holds
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:grow }
  params: { fields: [wits, grace, test-skirmish:might] }
