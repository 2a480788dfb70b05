id: weapons.longbow
type: weapon
tags: [martial, ranged]
fields: { damage: 1d8, wield: two-handed, weaponProf: weapon-profs.longbow }
