description: The names of the engine's own language mean nothing in a formula
specVersion: 0.1.0
cases:
  - { name: an inherited key is absent, evaluate: item.constructor, roots: { item: {} }, error: no-such-key }
  - {
      name: has agrees,
      evaluate: has(item.__proto__) || has(item.toString),
      roots: { item: {} },
      value: false,
    }
  - {
      name: a list has no keys,
      evaluate: item.tags.length,
      roots: { item: { tags: [a] } },
      error: no-such-key,
    }
  - { name: it is no function, evaluate: constructor(1), error: unknown-function }
  - { name: it is no field until declared, check: __proto__, error: unknown-name }
  - {
      name: it can be a field,
      evaluate: constructor + 1,
      fields: { constructor: { type: integer, value: 2 } },
      value: 3,
    }
