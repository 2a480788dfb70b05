id: gear.flask
type: gear
state:
  sips: { type: integer, max: 3, default: might + 1 }
