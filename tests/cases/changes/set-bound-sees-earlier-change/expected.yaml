ok: true
character: { values: { test-changes:might: 3, test-changes:hp.current: 30 } }
