ok: true
issues: []
character: { features: [{ id: calling, item: test-changes:callings.sage }] }
