description: Each rounding mode, on a half above zero and on one below
specVersion: 0.1.0
call: computeSheet
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        fields:
          up.floor: { type: integer, formula: 5, rounding: floor, tags: [halved] }
          up.ceil: { type: integer, formula: 5, rounding: ceil, tags: [halved] }
          up.round: { type: integer, formula: 5, rounding: round, tags: [halved] }
          up.truncate: { type: integer, formula: 5, rounding: truncate, tags: [halved] }
          down.floor: { type: integer, formula: -5, tags: [halved] }
          down.ceil: { type: integer, formula: -5, rounding: ceil, tags: [halved] }
          down.round: { type: integer, formula: -5, rounding: round, tags: [halved] }
          down.truncate: { type: integer, formula: -5, rounding: truncate, tags: [halved] }
        tags: [halved]
        effects: [{ target: { fields: { where: "'halved' in item.tags" } }, op: multiply, value: 0.5 }]
      content: []
