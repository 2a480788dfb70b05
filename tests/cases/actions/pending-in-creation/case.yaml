description: In creation a pending choice is named in the pause, and cannot be skipped
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:create }
answers: [{ option: test-skirmish:callings.scout }, { option: marsh }]
