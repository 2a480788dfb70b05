description: "The first matching rule decides, and the engine's faces stay the engine's on replay"
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:attack, entry: blade }
  policy:
    rules:
      - { kind: choice, then: pause }
      - { step: aim, then: auto }
      - { kind: roll, tags: [attack, damage], then: pause }
answers: [{ faces: [8] }]
