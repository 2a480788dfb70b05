specVersion: 0.1.0
id: hero
packs: [{ id: game, version: 1.0.0 }]
values: { 'game:resists': [fire], 'game:notes': [fire] }
homebrew:
  content:
    - {
        id: torch,
        type: gear,
        tags: [fire],
        fields: { element: fire },
        prerequisites: [{ id: safe, when: "'fire' in resists" }],
      }
