issues: [{ code: already-picked, id: rules/joined }, { code: already-picked, id: test:mastery/minor }]
