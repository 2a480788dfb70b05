id: armor.chain-mail
type: armor
fields:
  category: heavy
  ac: 16
  strength: 13
  noisy: true
  weight: 55
  cost: 75
