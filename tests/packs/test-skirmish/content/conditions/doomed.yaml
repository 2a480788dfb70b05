id: conditions.doomed
type: condition
