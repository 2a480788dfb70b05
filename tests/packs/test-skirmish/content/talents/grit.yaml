id: talents.grit
type: talent
state:
  used: { type: boolean, default: false }
followUps:
  - { id: gasp, action: recover }
effects:
  - target: { choices: [cost] }
    op: option
    when: '!self.used'
    value:
      id: endure
      flags: { paid: 9 }
      changes:
        - { type: setState, entry: self, key: used, value: true }
        - { type: offerFollowUp, followUp: gasp }
