id: charms.bead
type: charm
