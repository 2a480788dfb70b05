specVersion: 0.1.0
id: c
packs: [{ id: test-changes, version: 0.1.0 }]
features: [{ id: scout, item: test-changes:callings.scout }]
inventory: [{ id: club, item: test-changes:weapons.club, templates: [test-changes:templates.charged] }]
