activations:
  - { item: test:ring, entry: a, via: copy }
  - { item: test:spark, entry: a, via: grant, parent: 0 }
  - { item: test:ring, entry: b, via: copy }
  - { item: test:ring, entry: c, via: copy }
errors: [unknown-id]
