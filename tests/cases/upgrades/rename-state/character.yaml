specVersion: 0.1.0
id: hero
packs: [{ id: game, version: 1.0.0 }]
features:
  - { id: a, item: 'game:wand', state: { uses: 3 } }
  - { id: b, item: 'game:potion', state: { uses: 1 } }
  - { id: c, item: 'homebrew:rod', state: { uses: 2 } }
homebrew: { content: [{ id: rod, type: wand, prerequisites: [{ id: full, when: self.uses > 0 }] }] }
