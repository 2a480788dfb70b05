description: '`eligible` marks listed content by the sheet as it is'
specVersion: 0.1.0
call: listOptions
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        fields: { known: { type: set, of: tongue, input: true } }
        contentTypes: { tongue: { effects: [{ target: known, op: grant, value: { formula: item.id } }] } }
        choices: [{ id: tongue, from: { type: tongue }, eligible: '!(item.id in known)' }]
      content: [{ id: a, type: tongue }, { id: b, type: tongue }]
input:
  choice: { choice: [tongue] }
