errors:
  - { code: duplicate-content-id, path: /packs/0/content/1 }
