id: subclasses.champion
type: subclass
effects:
  - { target: attack.critical, op: atMost, value: 19 }
