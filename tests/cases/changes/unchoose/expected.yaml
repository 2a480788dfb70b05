ok: true
character:
  choices: { origin: [] }
  features: [{ id: scout, item: test-changes:callings.scout, choices: { talents: [] } }]
