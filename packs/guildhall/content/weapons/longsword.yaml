id: weapons.longsword
type: weapon
tags: [martial, melee]
fields: { damage: 1d8, wield: one-handed, weaponProf: weapon-profs.longsword }
