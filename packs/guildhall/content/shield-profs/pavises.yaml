id: shield-profs.pavises
type: shieldProf
