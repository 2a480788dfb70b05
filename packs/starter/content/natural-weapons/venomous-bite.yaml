id: natural-weapons.venomous-bite
type: naturalWeapon
fields:
  ability: dex
  damage: 1d8
  damageType: damage.piercing
  save: con
  dc: 11
  poison: 2d8
