id: weapon-profs.longsword
type: weaponProf
tags: [martial, melee]
