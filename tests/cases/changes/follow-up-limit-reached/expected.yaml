ok: true
character: { values: { test:hits: 10 } }
