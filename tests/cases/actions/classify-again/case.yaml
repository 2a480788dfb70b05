description: "One roll is classified again for each participant, by that participant's flags"
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:sneak }
  participants:
    observer:
      - { id: guard, values: { other:senses.dc: 14 } }
      - { id: sleeper, values: { senses.dc: 0 } }
      - { id: dog, values: {} }
