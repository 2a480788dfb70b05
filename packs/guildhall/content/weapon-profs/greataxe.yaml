id: weapon-profs.greataxe
type: weaponProf
tags: [martial, melee]
