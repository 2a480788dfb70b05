id: races.gnome
type: race
tags: [humanoid]
fields: { baseSize: small }
grants:
  - { item: languages.trade }
