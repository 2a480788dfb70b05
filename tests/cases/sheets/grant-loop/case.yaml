description: Grants that go round in a loop stop at the depth limit, and the rest of the sheet calculates
specVersion: 0.1.0
call: computeSheet
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        fields: { count: { type: integer } }
        contentTypes: { perk: {} }
      content:
        [{ id: echo, type: perk, grants: [{ item: echo }], effects: [{ target: count, op: add, value: 1 }] }]
