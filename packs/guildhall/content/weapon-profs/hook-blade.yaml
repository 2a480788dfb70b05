id: weapon-profs.hook-blade
type: weaponProf
tags: [exotic, melee]
