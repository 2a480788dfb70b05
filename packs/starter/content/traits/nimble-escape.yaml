id: traits.nimble-escape
type: feature
