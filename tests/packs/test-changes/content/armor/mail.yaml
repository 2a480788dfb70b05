id: armor.mail
type: armor
effects:
  - { id: die, target: { incoming: { tags: [damage] } }, op: add, value: 1d4, when: self.equipped }
  - { target: { incoming: { tags: [damage] } }, op: atMost, value: 0, when: self.equipped }
