description: Under `stack` every source adds a die
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
  - inline:
      manifest: { id: test-stack, version: 0.1.0, specVersion: 0.1.0, license: CC0-1.0, defaultLanguage: en }
      rules: { settings: { rollModifiers: { advantage: stack } } }
      content: []
input:
  action: { id: test-skirmish:roll }
  params: { dice: 1d20 }
  situational: { test-skirmish:edge: true, test-skirmish:helped: true }
