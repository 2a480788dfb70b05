id: conditions.poisoned
type: condition
