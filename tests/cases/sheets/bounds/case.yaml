description: A derived value is clamped after its effects, and a saved value before them
specVersion: 0.1.0
call: computeSheet
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        fields:
          derived: { type: integer, formula: 8, min: 0, max: 10 }
          low: { type: decimal, formula: -1, min: 0.5 }
          over: { type: integer, input: true, min: 0, max: derived }
          within: { type: integer, input: true, max: 10 }
        effects:
          - { target: derived, op: add, value: 5 }
          - { target: over, op: add, value: 2 }
          - { target: within, op: add, value: 5 }
      content: []
