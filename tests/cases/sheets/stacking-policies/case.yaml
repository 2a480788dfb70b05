description: Effects with one key and one operation are reduced by the key's policy, else the default
specVersion: 0.1.0
call: computeSheet
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        settings: { stacking: { default: lowestOnly, keys: { all: addAll, best: highestOnly } } }
        fields: { total: { type: integer } }
        contentTypes: { perk: {} }
      content:
        - id: a
          type: perk
          effects:
            - { target: total, op: add, value: 1, stackKey: all }
            - { target: total, op: add, value: 2, stackKey: all }
            - { target: total, op: add, value: 10, stackKey: best }
            - { target: total, op: add, value: 20, stackKey: best }
            - { target: total, op: add, value: 20, stackKey: best }
            - { target: total, op: add, value: 200, stackKey: other }
            - { target: total, op: add, value: 100, stackKey: other }
            - { target: total, op: add, value: 1000 }
            - { target: total, op: multiply, value: 2, stackKey: best }
