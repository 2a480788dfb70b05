values: { test:crew: { value: true }, test:tiers: { value: 129 }, test:rival: { value: false } }
errors: []
