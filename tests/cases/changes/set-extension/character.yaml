specVersion: 0.1.0
id: c
packs: [{ id: test-changes, version: 0.1.0 }]
extensions: { com.a: { x: 1 }, com.b: 2, com.c: 3 }
