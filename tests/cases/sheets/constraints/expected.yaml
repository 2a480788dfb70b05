issues:
  - { code: constraint-failed, id: test:light }
  - { code: constraint-failed, id: test:fits }
  - { code: constraint-failed, id: test:fits }
