errors:
  - { code: invalid-create-offer, path: /packs/0/rules }
