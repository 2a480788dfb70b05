id: weapon-profs.club
type: weaponProf
tags: [simple, melee]
