id: gear.rope
type: gear
