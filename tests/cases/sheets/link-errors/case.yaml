description: An unknown slot is ignored, and a value that has the wrong type or comes twice reads its default
specVersion: 0.1.0
call: computeSheet
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        links:
          { crew: { fields: { tier: { type: integer, default: 1 }, heat: { type: integer, default: 10 } } } }
        fields: { sum: { type: integer, formula: links.crew.tier + links.crew.heat } }
      content: []
input:
  links: { test:crew: { id: crew, values: { tier: high, heat: 2, gang:heat: 3 } } }
