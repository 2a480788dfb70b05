needs:
  step: picks
  options: [hills, woods]
  choice:
    {
      path: { entry: calling, choice: [terrain] },
      owner: test-skirmish:callings.scout,
      id: terrain,
      min: 2,
      max: 2,
      picked: 1,
    }
