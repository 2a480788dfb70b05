description: A grant's formula names content in its pack; empty text grants nothing, and an unknown ID is an error
specVersion: 0.1.0
call: computeSheet
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        contentTypes: { spell: {}, focus: { state: { named: { type: string, default: '' } } } }
      content:
        [{ id: spark, type: spell }, { id: ring, type: focus, grants: [{ item: { formula: self.named } }] }]
