id: armor-profs.heavy
type: armorProf
tags: [heavy]
