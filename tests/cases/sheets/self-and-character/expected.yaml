values: { test:seen: { value: true }, test:lists: { value: true }, test:order: { value: 2 } }
