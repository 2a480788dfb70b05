id: races.dwarf
type: race
tags: [humanoid]
grants:
  - { item: languages.trade }
  - { item: languages.delver }
  - { item: feats.hardy }
