errors:
  - { code: unknown-role, path: /packs/0/rules }
  - { code: unknown-role, path: /packs/0/rules }
  - { code: unknown-role, path: /packs/0/rules }
