id: weapon-profs.longbow
type: weaponProf
tags: [martial, ranged]
