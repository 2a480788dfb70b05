situational: [test:cover, test:dodge]
errors: []
