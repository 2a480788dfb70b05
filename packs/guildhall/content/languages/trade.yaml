id: languages.trade
type: language
tags: [spoken]
