errors:
  - { code: formula-error, cause: formula-syntax, path: /packs/0/rules }
  - { code: formula-error, cause: wrong-arity, path: /packs/0/content/1 }
  - { code: formula-error, cause: unknown-function, path: /packs/0/content/1 }
