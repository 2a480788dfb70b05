- {
    type: addItem,
    entry:
      { id: a, item: test-changes:weapons.pistol, templates: [test-changes:templates.drum], equipped: true },
  }
- { type: addItem, entry: { id: b, item: test-changes:weapons.pistol, state: { shots: 99 } } }
- { type: addItem, entry: { id: c, item: test-changes:callings.sage } }
