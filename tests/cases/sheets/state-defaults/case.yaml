description: A state key's formula default is worked out for any copy that saves no value, with its templates
specVersion: 0.1.0
call: computeSheet
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        fields: { shots: { type: integer, formula: 'sumCopies(copy.state.shots, has(copy.state.shots))' } }
        contentTypes:
          gun:
            carried: true
            fields: { magazine: { type: integer } }
            state: { shots: { type: integer, default: item.magazine } }
      content:
        - { id: pistol, type: gun, fields: { magazine: 6 } }
        - { id: prop, type: gun }
        - { id: drum, type: template, appliesTo: { type: gun }, fields: { magazine: 50 } }
