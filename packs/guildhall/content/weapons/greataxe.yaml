id: weapons.greataxe
type: weapon
tags: [martial, melee]
fields: { damage: 1d12, wield: two-handed, weaponProf: weapon-profs.greataxe }
