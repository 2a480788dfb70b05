issues: [{ code: immune, id: test:stone/inert }, { code: immune, id: test:stone/inert }]
activations:
  - { item: test:calm, entry: a, via: applied, scope: applied }
  - { item: test:stone, entry: c, via: applied, scope: applied }
