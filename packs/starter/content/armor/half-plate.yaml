id: armor.half-plate
type: armor
fields:
  category: medium
  ac: 15
  noisy: true
  weight: 40
  cost: 750
