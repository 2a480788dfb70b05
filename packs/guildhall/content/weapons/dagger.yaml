id: weapons.dagger
type: weapon
tags: [simple, melee]
fields: { damage: 1d4, wield: light, weaponProf: weapon-profs.dagger }
