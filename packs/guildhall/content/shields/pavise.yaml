id: shields.pavise
type: shield
tags: [heavy]
fields: { bonus: 3, shieldProf: shield-profs.pavises }
