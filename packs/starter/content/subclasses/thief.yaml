id: subclasses.thief
type: subclass
effects:
  - { target: speed.climb, op: atLeast, value: speed.walk }
