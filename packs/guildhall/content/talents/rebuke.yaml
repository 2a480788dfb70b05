id: talents.rebuke
type: talent
