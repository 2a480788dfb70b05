errors:
  - { code: unknown-reference, path: /packs/0/rules }
