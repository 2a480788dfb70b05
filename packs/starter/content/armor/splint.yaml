id: armor.splint
type: armor
fields:
  category: heavy
  ac: 17
  strength: 15
  noisy: true
  weight: 60
  cost: 200
