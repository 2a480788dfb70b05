id: armor.plate
type: armor
fields:
  category: heavy
  ac: 18
  strength: 15
  noisy: true
  weight: 65
  cost: 1500
