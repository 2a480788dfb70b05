needs:
  {
    step: calling,
    kind: dice,
    dice: [{ count: 1, sides: 2 }],
    draw: { among: [test-skirmish:callings.herald, test-skirmish:callings.scout] },
  }
