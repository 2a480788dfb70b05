specVersion: 0.1.0
id: c
packs: [{ id: test-changes, version: 0.1.0 }]
applied:
  - { id: a, source: test-changes:conditions.poisoned }
  - { id: b, source: test-changes:conditions.poisoned, active: false, state: { level: 3 } }
  - { id: c, source: test-changes:conditions.afraid }
