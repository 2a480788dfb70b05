id: armor.shield
type: armor
fields:
  category: shield
  ac: 2
  weight: 6
  cost: 10
