values: { test:known: { value: [test:lute] }, test:power: { value: 0 } }
activations: []
actions: []
pending: []
issues: []
