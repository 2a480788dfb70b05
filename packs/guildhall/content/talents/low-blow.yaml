id: talents.low-blow
type: talent
tags: [offense]
