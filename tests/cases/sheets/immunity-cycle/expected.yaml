# Rock wins the cycle and blocks scissors, which frees paper and the bystander.
issues: [{ code: immune, id: test:rock/blunts }]
activations:
  - { item: test:bystander, entry: a, via: applied, scope: applied }
  - { item: test:rock, entry: b, via: applied, scope: applied }
  - { item: test:paper, entry: c, via: applied, scope: applied }
