description: The key `source` groups the instances of one content item, and dice compare by average
specVersion: 0.1.0
call: computeSheet
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        settings: { stacking: { default: highestOnly } }
        fields: { guard: { type: integer }, harm: { type: dice, formula: 1d4 } }
        contentTypes:
          spell:
            state: { power: { type: integer, default: 1 } }
            effects: [{ target: guard, op: add, value: self.power, stackKey: source, scope: applied }]
        effects:
          - { target: harm, op: add, value: 1d12, stackKey: edge }
          - { target: harm, op: add, value: 2d6, stackKey: edge }
          - { target: harm, op: add, value: 4dF + 6, stackKey: edge }
      content: [{ id: ward, type: spell }, { id: shell, type: spell }]
