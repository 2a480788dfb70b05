description: On the proposed sheet `self` is the copy as changed, and absent once removed
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: 'test-skirmish:weapons.club#splinter', entry: club }
