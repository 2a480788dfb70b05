specVersion: 0.1.0
id: c
packs: [{ id: test-changes, version: 0.1.0 }]
applied:
  - { id: off, source: test-changes:conditions.afraid, active: false }
  - { id: on, source: test-changes:conditions.afraid, state: { level: 2 } }
