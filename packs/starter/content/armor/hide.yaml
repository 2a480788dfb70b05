id: armor.hide
type: armor
fields:
  category: medium
  ac: 12
  weight: 12
  cost: 10
