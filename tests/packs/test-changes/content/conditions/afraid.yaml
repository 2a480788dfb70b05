id: conditions.afraid
type: condition
reapply: { state: { level: highest } }
