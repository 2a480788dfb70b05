id: natural-weapons.gnawing-bite
type: naturalWeapon
fields:
  ability: dex
  proficient: false
  damage: 2d6
  damageType: damage.piercing
