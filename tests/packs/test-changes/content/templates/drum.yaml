id: templates.drum
type: template
appliesTo: { type: weapon, where: item.magazine > 0 }
fields: { magazine: base.magazine * 2 }
