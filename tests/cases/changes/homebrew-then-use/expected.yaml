ok: true
character:
  homebrew: { content: [{ id: zapper, type: weapon, fields: { magazine: 9 } }] }
  inventory: [{ id: z, item: homebrew:zapper, state: { shots: 9 } }]
