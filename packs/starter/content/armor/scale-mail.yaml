id: armor.scale-mail
type: armor
fields:
  category: medium
  ac: 14
  noisy: true
  weight: 45
  cost: 50
