errors:
  - { code: unknown-state-key, path: /packs/0/content/1 }
  - { code: unknown-state-key, path: /packs/0/content/2 }
  - { code: wrong-type, path: /packs/0/content/2 }
