id: conditions.burning
type: condition
state:
  kind: { type: enum, values: [fire, acid], default: fire }
  harm: { type: dice }
  rounds: { type: integer, default: 3 }
  cause: { type: string }
reapply:
  match: [kind]
  state: { level: add, harm: highest, rounds: lowest, cause: replace }
