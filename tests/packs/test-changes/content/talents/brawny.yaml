id: talents.brawny
type: talent
prerequisites: [{ id: might, when: might >= 3 }]
