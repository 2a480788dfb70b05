id: armor.ring-mail
type: armor
fields:
  category: heavy
  ac: 14
  noisy: true
  weight: 40
  cost: 30
