description: 'multiplyDice reaches added dice, but not those marked `multiplied: false`'
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:roll }
  params: { dice: 1d8 + 2, side: 1d6 }
  situational: { test-skirmish:critical: dice, test-skirmish:deadly: true, test-skirmish:bane: true }
