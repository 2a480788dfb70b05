id: conditions.blessed
type: condition
effects:
  - { target: { rolls: [attack] }, op: add, value: 1d4, stackKey: source, scope: applied }
