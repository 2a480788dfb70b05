id: weapons.sling
type: weapon
tags: [standard]
fields: { magazine: 2 }
