id: armor.hauberk
type: armor
tags: [heavy]
fields: { bonus: 5, armorProf: armor-profs.heavy }
