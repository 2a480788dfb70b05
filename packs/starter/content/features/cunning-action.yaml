id: features.cunning-action
type: feature
