specVersion: 0.1.0
id: hero
packs: [{ id: game, version: 1.0.0 }]
homebrew:
  content:
    - { id: rope, type: gear }
    - {
        id: kit,
        type: gear,
        grants: [{ item: rope, when: "@rope != ''" }, { item: 'game:rope', when: "@game:rope != ''" }],
      }
