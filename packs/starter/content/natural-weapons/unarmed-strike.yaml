id: natural-weapons.unarmed-strike
type: naturalWeapon
fields:
  damage: 1
  damageType: damage.bludgeoning
