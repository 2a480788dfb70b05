- { type: offerFollowUp, followUp: test-offers:advance }
- { type: offerFollowUp, followUp: test-offers:down }
- { type: offerFollowUp, followUp: test-offers:breather }
- {
    type: offerFollowUp,
    followUp: test-offers:charms.bell#toll,
    source: { type: item, id: test-offers:charms.bell, entry: b },
  }
