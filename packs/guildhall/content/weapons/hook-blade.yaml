id: weapons.hook-blade
type: weapon
tags: [exotic, melee]
fields: { damage: 1d6, wield: light, weaponProf: weapon-profs.hook-blade }
