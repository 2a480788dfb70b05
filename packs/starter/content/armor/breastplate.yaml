id: armor.breastplate
type: armor
fields:
  category: medium
  ac: 14
  weight: 20
  cost: 400
