conflicts:
  - { target: settings, property: rounding, packs: [game, second] }
  - { target: 'game:rope', property: tags, packs: [first, second] }
