description: 'An action of picked content runs with that content, and `pick: self` names the pick'
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: 'test-skirmish:talents.voice#shout', entry: trade, source: test-skirmish:talents.voice }
