id: talents.armorer
type: talent
standardCopies: [{ type: gear, where: item.id == @gear.kit }]
keepsTemplates:
  - { template: templates.charged, copies: { type: weapon, where: item.id == @weapons.club } }
