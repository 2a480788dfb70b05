id: natural-weapons.bite
type: naturalWeapon
fields:
  damage: 1d6
  damageType: damage.piercing
