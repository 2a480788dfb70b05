id: markers.concentrating
type: marker
state:
  spell: { type: id, of: spell }
effects:
  - { target: status, op: grant, value: { tag: status.concentrating }, scope: applied }
