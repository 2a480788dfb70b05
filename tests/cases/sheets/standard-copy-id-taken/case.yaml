description: An entry with a standard copy's ID and another item is left out
specVersion: 0.1.0
call: computeSheet
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        contentTypes: { gear: { carried: true } }
        standardCopies: [{ type: gear, where: item.id == @lamp }]
      content: [{ id: lamp, type: gear }, { id: rope, type: gear }]
