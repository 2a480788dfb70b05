errors:
  - { code: unknown-reference, path: /packs/1/content/0 }
