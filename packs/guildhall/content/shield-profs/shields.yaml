id: shield-profs.shields
type: shieldProf
