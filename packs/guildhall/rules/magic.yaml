tags:
  [
    school.warding,
    school.calling,
    school.evoking,
    school.beguiling,
    descriptor.fire,
    descriptor.light,
    descriptor.mind,
  ]

contentTypes:
  deity:
    copies: { max: 1 }
    fields:
      pantheon: { type: enum, values: [hearth, wild], required: true }
      alignment: { type: enum, values: [lg, ng, cg, ln, tn, cn, le, ne, ce], required: true }
      domains: { type: set, of: domain, default: [] }
      weapons: { type: set, of: weaponProf, default: [] }
  domain: { copies: { max: 0 } }
  spell:
    copies: { perItem: 1 }
    fields:
      level: { type: integer, required: true, min: 0, max: 3 }
      school: { type: id, of: tag, members: { under: [school] }, required: true }
      classLists: { type: set, of: class, default: [] }
      domainLists: { type: set, of: domain, default: [] }
      domainLevel: { type: integer, default: 1 }

display:
  types:
    deity: { quantity: { hidden: true } }
    spell: { quantity: { hidden: true } }
