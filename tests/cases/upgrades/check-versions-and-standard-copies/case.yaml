description: A release must have a greater version; an item that stops being standard is no change
specVersion: 0.1.0
call: checkRelease
previous:
  inline:
    manifest: { id: game, version: 1.1.0, specVersion: 0.1.0, license: CC0-1.0, defaultLanguage: en }
    rules: { contentTypes: { gear: {} }, standardCopies: [{ type: gear }] }
    content: [{ id: lamp, type: gear }]
next:
  inline:
    manifest: { id: game, version: 1.0.9, specVersion: 0.1.0, license: CC0-1.0, defaultLanguage: en }
    rules: { contentTypes: { gear: {} } }
    content: [{ id: lamp, type: gear }]
