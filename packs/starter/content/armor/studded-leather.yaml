id: armor.studded-leather
type: armor
fields:
  category: light
  ac: 12
  weight: 13
  cost: 45
