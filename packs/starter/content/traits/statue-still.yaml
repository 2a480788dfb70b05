id: traits.statue-still
type: feature
