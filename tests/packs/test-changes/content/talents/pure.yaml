id: talents.pure
type: talent
immuneTo: [{ id: poison, items: [conditions.poisoned] }]
