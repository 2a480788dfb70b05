id: domains.flame
type: domain
