needs:
  step: saves[0]
  action: test-skirmish:blast
  kind: handoff
  participant: { role: target, id: a }
  run: { action: test-skirmish:dodge, params: { dc: 11 }, participants: { attacker: [hero] } }
