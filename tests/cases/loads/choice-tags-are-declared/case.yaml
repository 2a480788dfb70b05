description: "A choice step's tags and an option's target are declared, and a tag declares those above it"
specVersion: 0.1.0
call: loadRuleset
packs:
  - inline:
      manifest: { id: game, version: 1.0.0, specVersion: 0.1.0, license: CC0-1.0, defaultLanguage: en }
      rules:
        tags: [cost.push]
        contentTypes: { feat: {} }
        actions:
          [{ id: push, steps: [{ id: pay, kind: choice, tags: [cost, price], options: [{ id: stress }] }] }]
      content:
        [
          {
            id: tough,
            type: feat,
            effects: [{ target: { choices: [cost.pull] }, op: option, value: { id: armor } }],
          },
        ]
