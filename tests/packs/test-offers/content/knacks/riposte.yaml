id: knacks.riposte
type: knack
actions:
  - { use: save }
followUps:
  - { id: riposte, on: { field: hp, tags: [damage.cold] }, action: save }
