id: armor.jerkin
type: armor
tags: [light]
fields: { bonus: 2, armorProf: armor-profs.light }
