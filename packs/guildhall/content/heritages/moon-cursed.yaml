id: heritages.moon-cursed
type: heritage
tags: [acquired]
