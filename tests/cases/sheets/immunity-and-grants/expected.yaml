issues:
  - { code: immune, id: test:alert/eyes }
  - { code: immune, id: test:numb/mind }
  - { code: immune, id: test:flying/aloft }
activations:
  - { item: test:alert, entry: own, via: copy }
  - { item: test:asleep, entry: b, via: applied, scope: applied }
  - { item: test:numb, entry: b, via: applied, scope: applied, parent: 1 }
  - { item: test:charm, entry: c, via: applied, scope: applied }
  - { item: test:flying, entry: d, via: applied, scope: applied }
