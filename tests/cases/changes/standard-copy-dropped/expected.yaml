ok: true
character: { inventory: [{ id: test-changes-gear-kit, item: test-changes:gear.kit }] }
