description: A query over fields offers their qualified IDs
specVersion: 0.1.0
call: listOptions
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        tags: [skill]
        fields:
          swim: { type: integer, tags: [skill] }
          climb: { type: integer, tags: [skill] }
          speed: { type: integer }
        choices: [{ id: focus, from: { type: field, where: "'skill' in item.tags" }, recommend: '@swim' }]
      content: []
input:
  choice: { choice: [focus] }
