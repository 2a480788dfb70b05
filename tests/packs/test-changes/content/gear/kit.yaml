id: gear.kit
type: gear
state:
  uses: { type: integer, default: 2 }
