id: languages.delver
type: language
tags: [spoken]
