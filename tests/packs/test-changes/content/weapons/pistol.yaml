id: weapons.pistol
type: weapon
fields: { magazine: 6 }
