id: armor.chain-shirt
type: armor
fields:
  category: medium
  ac: 13
  weight: 20
  cost: 50
