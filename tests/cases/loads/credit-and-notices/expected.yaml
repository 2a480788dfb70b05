packs:
  - { id: game, version: 1.0.0, license: CC0-1.0, credit: By us, notices: { zeta: Last, alpha: First } }
