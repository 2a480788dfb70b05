id: natural-weapons.slam
type: naturalWeapon
fields:
  damage: 1d6
  damageType: damage.bludgeoning
