ok: true
character:
  values: { 'game:resists': [flame], 'game:notes': [fire] }
  homebrew:
    content:
      - {
          id: torch,
          type: gear,
          tags: [flame],
          fields: { element: flame },
          prerequisites: [{ id: safe, when: "'flame' in resists" }],
        }
report:
  homebrew:
    - { path: /homebrew/content/0/tags/0, op: renameTag }
    - { path: /homebrew/content/0/fields/element, op: renameTag }
    - { path: /homebrew/content/0/prerequisites/0/when, op: renameTag }
