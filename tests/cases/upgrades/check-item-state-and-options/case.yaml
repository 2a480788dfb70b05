description: "An item's lost state key and inline option are shape changes, and a key that moves to its type is not"
specVersion: 0.1.0
call: checkRelease
previous:
  inline:
    manifest: { id: game, version: 1.0.0, specVersion: 0.1.0, license: CC0-1.0, defaultLanguage: en }
    rules: { contentTypes: { gear: {} } }
    content:
      - id: lamp
        type: gear
        state: { lit: { type: boolean }, oil: { type: integer } }
        choices: [{ id: glass, from: { options: [{ id: red }, { id: blue }] } }]
next:
  inline:
    manifest: { id: game, version: 1.1.0, specVersion: 0.1.0, license: CC0-1.0, defaultLanguage: en }
    rules: { contentTypes: { gear: { state: { lit: { type: boolean } } } } }
    content: [{ id: lamp, type: gear, choices: [{ id: glass, from: { options: [{ id: red }] } }] }]
