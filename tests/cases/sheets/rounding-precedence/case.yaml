description: A multiplication rounds at once, by its effect, else its field, else the game
specVersion: 0.1.0
call: computeSheet
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        settings: { rounding: ceil }
        fields:
          byEffect: { type: integer, formula: 5, rounding: ceil }
          byField: { type: integer, formula: 5, rounding: floor }
          byGame: { type: integer, formula: 5 }
          twice: { type: integer, formula: 5 }
          sixPlaces: { type: integer, formula: 50 }
          exact: { type: decimal, formula: 0.1 }
          half: { type: decimal, formula: 5 }
        effects:
          - { target: byEffect, op: multiply, value: 0.5, rounding: floor }
          - { target: byField, op: multiply, value: 0.5 }
          - { target: byGame, op: multiply, value: 0.5 }
          - { target: twice, op: multiply, value: 0.5 }
          - { target: twice, op: multiply, value: 2 }
          - { target: sixPlaces, op: multiply, value: 0.14 }
          - { target: exact, op: add, value: 0.2 }
          - { target: half, op: multiply, value: 0.5 }
      content: []
