id: armor-profs.light
type: armorProf
tags: [light]
