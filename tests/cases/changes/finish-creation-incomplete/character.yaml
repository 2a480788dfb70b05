specVersion: 0.1.0
id: c
packs: [{ id: test-changes, version: 0.1.0 }]
creating: true
values: { test-changes:might: 4 }
features: [{ id: scout, item: test-changes:callings.scout }]
