id: heritages.fey-touched
type: heritage
tags: [inherited]
effects: [{ target: save.will, op: add, value: 1 }]
