id: languages.guild-signs
type: language
tags: [secret]
