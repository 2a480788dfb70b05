id: shields.targe
type: shield
tags: [light]
fields: { bonus: 1, shieldProf: shield-profs.shields }
