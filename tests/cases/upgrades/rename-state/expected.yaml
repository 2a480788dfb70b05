ok: true
character:
  features:
    - { id: a, item: 'game:wand', state: { charges: 3 } }
    - { id: b, item: 'game:potion', state: { uses: 1 } }
    - { id: c, item: 'homebrew:rod', state: { charges: 2 } }
  homebrew: { content: [{ id: rod, type: wand, prerequisites: [{ id: full, when: self.charges > 0 }] }] }
report: { homebrew: [{ path: /homebrew/content/0/prerequisites/0/when, op: renameState }], errors: [] }
