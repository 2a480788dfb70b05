description: A random creation draws each pick, asks what the content brings and reads the proposed sheet
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:create }
  params: { random: true }
