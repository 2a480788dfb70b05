errors:
  - { code: unknown-reference, path: /packs/0/rules }
  - { code: unknown-reference, path: /packs/0/rules }
