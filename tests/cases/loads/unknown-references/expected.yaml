errors:
  - { code: unknown-reference, path: /packs/0/content/0 }
  - { code: unknown-reference, path: /packs/0/content/1 }
  - { code: unknown-reference, path: /packs/0/content/2 }
  - { code: unknown-reference, path: /packs/0/content/3 }
  - { code: unknown-reference, path: /packs/0/content/4 }
  - { code: unknown-reference, path: /packs/0/content/5 }
  - { code: unknown-reference, path: /packs/0/content/6 }
  - { code: unknown-reference, path: /packs/0/content/7 }
  - { code: unknown-reference, path: /packs/0/content/8 }
