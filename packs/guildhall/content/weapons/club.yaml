id: weapons.club
type: weapon
tags: [simple, melee]
fields: { damage: 1d6, wield: one-handed, weaponProf: weapon-profs.club }
