id: ammo.arrows
type: ammo
fields: { kind: arrows }
