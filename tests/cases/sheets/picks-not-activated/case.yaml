description: "Picks of a choice with `activate: false` run the choice's effects and nothing of their own"
specVersion: 0.1.0
call: computeSheet
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        fields: { known: { type: set, of: tool }, power: { type: integer } }
        contentTypes: { tool: {} }
        choices:
          - id: tools
            from: { type: tool }
            activate: false
            effects: [{ target: known, op: grant, value: { formula: pick.id } }]
      content:
        - id: lute
          type: tool
          effects: [{ target: power, op: add, value: 1 }]
          prerequisites: [{ id: never, when: false }]
          choices: [{ id: tuning, from: { values: [a] } }]
          actions: [{ id: play, steps: [{ id: end, kind: outcome }] }]
