id: features.gifted-healer
type: feature
effects:
  - { target: { rolls: [healing] }, op: add, value: 2 + flags.slot, when: has(flags.slot) && flags.slot > 0 }
