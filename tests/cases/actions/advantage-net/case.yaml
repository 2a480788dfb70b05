description: Under `net` the difference between the sources gives the extra dice
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
  - inline:
      manifest: { id: test-net, version: 0.1.0, specVersion: 0.1.0, license: CC0-1.0, defaultLanguage: en }
      rules: { settings: { rollModifiers: { advantage: net } } }
      content: []
input:
  action: { id: test-skirmish:roll }
  params: { dice: 1d20 }
  situational: { test-skirmish:edge: true, test-skirmish:helped: true, test-skirmish:hindered: true }
