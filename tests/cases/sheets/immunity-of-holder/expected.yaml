issues:
  - { code: immune, id: test:listed }
  - { code: immune, id: test:pure/fey }
  - { code: immune, id: test:pure/body }
activations:
  - { item: test:pure, entry: own, via: copy }
  - { item: test:fear, entry: d, via: applied, scope: applied }
  - { item: test:sleep, entry: e, via: applied, scope: applied }
