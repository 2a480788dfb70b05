choices:
  - { path: { choice: [origin] }, owner: test:rules, id: origin, min: 1, picks: [], open: true }
  - {
      path: { entry: a, choice: [racket] },
      owner: test:rogue,
      id: racket,
      min: 1,
      max: 1,
      picks: [spy],
      open: false,
    }
  - path: { entry: a, choice: [racket, spy, cover] }
    owner: test:rogue.choices.racket.options.spy
    id: cover
    type: test:perk
    min: 1
    max: 1
    picks: [test:knack]
    open: false
  - path: { entry: a, choice: [racket, spy, cover, test:knack, trick] }
    owner: test:knack
    id: trick
    min: 1
    max: 1
    picks: []
    open: true
  - {
      path: { entry: a, choice: [skills] },
      owner: test:rogue,
      id: skills,
      min: 2,
      max: 2,
      picks: [b],
      open: true,
    }
  - {
      path: { entry: a, choice: [hobby] },
      owner: test:rogue,
      id: hobby,
      min: 1,
      max: 1,
      picks: [],
      open: false,
    }
  - {
      path: { entry: a, choice: [test:oath/vow] },
      owner: test:oath,
      id: vow,
      min: 1,
      max: 1,
      picks: [],
      open: true,
    }
  - path: { entry: a, choice: [test:knack/trick] }
    owner: test:knack
    id: trick
    min: 1
    max: 1
    picks: [2]
    open: false
pending:
  - { choice: [origin] }
  - { entry: a, choice: [racket, spy, cover, test:knack, trick] }
  - { entry: a, choice: [skills] }
  - { entry: a, choice: [test:oath/vow] }
issues: []
