description: An input that goes, stops being an input, changes type or loses values needs a step; before 1.0.0 a minor bump is breaking
specVersion: 0.1.0
call: checkRelease
previous:
  inline:
    manifest: { id: game, version: 0.1.4, specVersion: 0.1.0, license: CC0-1.0, defaultLanguage: en }
    rules:
      fields:
        gone: { type: integer, input: true }
        derived: { type: integer, input: true }
        retyped: { type: integer, input: true }
        narrowed: { type: enum, values: [a, b], input: true }
        widened: { type: enum, values: [a], input: true }
    content: []
next:
  inline:
    manifest: { id: game, version: 0.2.0, specVersion: 0.1.0, license: CC0-1.0, defaultLanguage: en }
    rules:
      fields:
        derived: { type: integer, formula: 1 }
        retyped: { type: string, input: true }
        narrowed: { type: enum, values: [a], input: true }
        widened: { type: enum, values: [a, b], input: true }
    content: []
    upgrades:
      - pack: game
        from: 0.1.4
        to: 0.2.0
        steps:
          - { op: renameField, from: gone, to: widened }
          - { op: removeField, field: derived }
          - { op: mapValues, field: narrowed, map: { b: a } }
          - { op: renameField, from: retyped, to: widened }
