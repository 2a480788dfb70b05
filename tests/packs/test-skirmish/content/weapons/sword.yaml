id: weapons.sword
type: weapon
fields: { damage: 1d8, kind: edge }
