description: Picked content reads its own state from its pick, over its owner's copy
specVersion: 0.1.0
call: computeSheet
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        fields: { total: { type: integer } }
        contentTypes:
          class: { state: { level: { type: integer, default: 3 }, uses: { type: integer, default: 1000 } } }
          feat:
            state: { uses: { type: integer, default: 10 } }
            effects: [{ target: total, op: add, value: 'self.uses + (has(self.level) ? self.level : 0)' }]
        choices: [{ id: gift, from: { type: feat } }]
      content:
        [
          { id: surge, type: feat },
          { id: knight, type: class, choices: [{ id: feat, from: { type: feat } }] },
        ]
