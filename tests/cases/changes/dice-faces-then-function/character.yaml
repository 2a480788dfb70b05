specVersion: 0.1.0
id: c
packs: [{ id: test-changes, version: 0.1.0 }]
inventory:
  [
    { id: mail, item: test-changes:armor.mail, equipped: true },
    { id: pad, item: test-changes:armor.pad },
    { id: aegis, item: test-changes:armor.aegis },
  ]
