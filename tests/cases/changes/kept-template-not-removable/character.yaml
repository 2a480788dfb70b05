specVersion: 0.1.0
id: c
packs: [{ id: test-changes, version: 0.1.0 }]
features: [{ id: t, item: test-changes:talents.armorer }]
inventory: [{ id: a, item: test-changes:weapons.club }]
