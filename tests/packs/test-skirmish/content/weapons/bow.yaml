id: weapons.bow
type: weapon
fields: { damage: 1d6, kind: blunt, ammo: arrows }
