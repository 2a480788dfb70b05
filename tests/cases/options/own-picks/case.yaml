description: A value's `where` is asked on the sheet as it is, and `choice.picks` spares the choice's own picks
specVersion: 0.1.0
call: listOptions
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        fields: { known: { type: set, of: string, input: true } }
        choices:
          - id: earlier
            unique: skills
            from: { values: [ride] }
            effects: &learn [{ target: known, op: grant, value: { formula: pick.value } }]
          - id: skills
            unique: skills
            from: { values: [climb, swim, ride, sail], where: '!(value in known) || value in choice.picks' }
            effects: *learn
      content: []
input:
  choice: { choice: [skills] }
