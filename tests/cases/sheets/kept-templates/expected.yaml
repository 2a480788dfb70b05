copies:
  a: { price: 20, edge: 1, layers: 2 }
  b: { price: 15, edge: 1, layers: 1 }
  c: { price: 10, edge: 0, layers: 0 }
activations:
  - { item: test:sword, entry: a, via: copy }
  - { item: test:gilt, entry: a, via: template, parent: 0 }
  - { item: test:keen, entry: a, via: template, parent: 0, keptBy: 6 }
  - { item: test:sword, entry: b, via: copy }
  - { item: test:keen, entry: b, via: template, parent: 3 }
  - { item: test:club, entry: c, via: copy }
  - { item: test:smith, entry: d, via: applied, scope: applied }
  - { item: test:smith, entry: e, via: applied, scope: applied }
errors: []
