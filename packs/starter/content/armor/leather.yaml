id: armor.leather
type: armor
fields:
  category: light
  ac: 11
  weight: 10
  cost: 10
