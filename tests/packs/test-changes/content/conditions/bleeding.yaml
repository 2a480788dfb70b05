id: conditions.bleeding
type: condition
state:
  lost: { type: integer }
