values: { test:total: { value: 213 } }
