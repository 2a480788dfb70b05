values: { test:mine: { value: 1 }, test:received: { value: 10 } }
activations:
  - { item: test:gift, entry: known, via: copy }
  - { item: test:gift, entry: a, via: applied, scope: applied }
