id: callings.sage
type: calling
