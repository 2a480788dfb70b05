id: traits.multiattack
type: feature
