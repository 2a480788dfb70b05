specVersion: 0.1.0
id: c
packs: [{ id: test-changes, version: 0.1.0 }]
inventory: [{ id: club, item: test-changes:weapons.club }]
