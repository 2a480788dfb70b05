id: traits.web-dweller
type: feature
