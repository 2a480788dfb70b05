description: A family has its own values and then those that other packs add, each read in its pack
specVersion: 0.1.0
call: computeSheet
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        families: { school: [fire, frost] }
        fields:
          'rank.{school}': { type: integer, input: true, default: 1 }
          favourite: { type: string, input: true, default: frost }
          chosen: { type: integer, formula: "fieldOf('rank.{school}', favourite)" }
          last: { type: string, formula: "keysOf('school')[2]" }
          total: { type: integer, formula: "sumList(keysOf('school'), fieldOf('rank.{school}', x))" }
      content: []
  - inline:
      manifest:
        {
          id: extra,
          version: 1.0.0,
          specVersion: 0.1.0,
          license: MIT,
          defaultLanguage: en,
          dependencies: { test: ^1.0.0 },
        }
      rules:
        families: { 'test:school': [storm] }
        fields: { rank.storm: { type: integer, input: true, default: 7 } }
      content: []
