values: { test:count: { value: 1 }, test:uses: { value: 2 } }
activations: [{ item: test:calm, entry: b, via: copy }]
errors: [unknown-id, template-not-applicable, unknown-id, wrong-type, duplicate-id, unknown-id, unknown-id]
