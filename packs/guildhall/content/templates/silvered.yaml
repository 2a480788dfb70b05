id: templates.silvered
type: template
tags: [material]
appliesTo: { type: weapon }
