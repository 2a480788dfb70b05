id: weapon-profs.dagger
type: weaponProf
tags: [simple, melee]
