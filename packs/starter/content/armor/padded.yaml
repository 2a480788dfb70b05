id: armor.padded
type: armor
fields:
  category: light
  ac: 11
  noisy: true
  weight: 8
  cost: 5
