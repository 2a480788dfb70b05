description: Content adds its options after the written ones, once however many copies it has
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:push }
  policy: { rules: [{ tags: [cost], then: pause }] }
