id: races.human
type: race
tags: [humanoid]
grants:
  - { item: languages.trade }
