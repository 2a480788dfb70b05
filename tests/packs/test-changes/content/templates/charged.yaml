id: templates.charged
type: template
appliesTo: [{ type: weapon }, { type: armor }]
fields: { maxCharges: 7 }
state:
  charges: { type: integer, min: 0, max: item.maxCharges, default: item.maxCharges }
  lit: { type: boolean, default: false }
choices:
  - { id: element, required: false, from: { values: [fire, cold] } }
