ok: true
adjustments:
  - { field: test-changes:hp.current, by: 0, requested: -4, taken: 0, reason: requested }
  - { field: test-changes:hp.current, by: -3, requested: -8, taken: -3, reason: requested }
  - {
      entry: vest,
      key: broken,
      value: true,
      source: { type: item, id: test-changes:armor.vest, entry: vest, effect: break },
    }
  - { field: test-changes:hp.current, by: -4, requested: -4, taken: -4, reason: requested }
character:
  inventory: [{ id: vest, item: test-changes:armor.vest, equipped: true, state: { broken: true } }]
