id: natural-weapons.claws
type: naturalWeapon
fields:
  damage: 1d6
  damageType: damage.slashing
