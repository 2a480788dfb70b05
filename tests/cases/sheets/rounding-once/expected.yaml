values: { test:weight: { value: 1 }, test:padded: { value: 3 }, test:up: { value: 2 } }
