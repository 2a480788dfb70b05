id: callings.herald
type: calling
fields: { vigor: 1 }
choices:
  - { id: talent, from: { items: [talents.athlete, talents.voice] }, recommend: '@talents.voice' }
