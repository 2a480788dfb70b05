id: natural-weapons.tripping-bite
type: naturalWeapon
fields:
  ability: dex
  damage: 2d4
  damageType: damage.piercing
  save: str
  dc: 11
  condition: conditions.prone
