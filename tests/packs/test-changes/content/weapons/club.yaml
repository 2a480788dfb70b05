id: weapons.club
type: weapon
