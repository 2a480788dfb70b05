description: Reading a field whose computed tag isn't declared fails with that field's error
specVersion: 0.1.0
call: startAction
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        fields:
          knack: { type: integer, tags: [{ formula: "'lore'" }] }
        actions:
          - { id: try, steps: [{ id: total, kind: roll, parts: [{ value: knack }] }] }
      content: []
input: { action: { id: test:try } }
