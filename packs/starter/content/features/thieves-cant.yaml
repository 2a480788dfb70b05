id: features.thieves-cant
type: feature
