id: templates.honed
type: template
tags: [quality]
appliesTo: { type: weapon }
fields: { damage: prior.damage + 1 }
