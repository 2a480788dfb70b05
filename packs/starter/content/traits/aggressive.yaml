id: traits.aggressive
type: feature
