values: { test:speed: { value: 77 } }
activations:
  - { item: test:venom, entry: a, via: applied, scope: applied }
  - { item: test:sick, entry: a, via: applied, scope: applied, parent: 0 }
  - { item: test:slow, entry: a, via: applied, scope: applied, parent: 1 }
  - { item: test:slow, entry: a, via: applied, scope: applied, parent: 0 }
errors: [formula-error]
