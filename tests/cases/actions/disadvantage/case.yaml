description: Disadvantage keeps as many of the worse dice as the item had
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:roll }
  params: { dice: 2d6 }
  situational: { test-skirmish:hindered: true }
