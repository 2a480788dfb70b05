# The scout adds 2 might, so the most hit points are 10 + 5.
log:
  - {
      step: calling,
      kind: dice,
      by: engine,
      faces: [2],
      draw: { among: [test-skirmish:callings.herald, test-skirmish:callings.scout] },
    }
  - { step: calling, kind: choice, by: engine, option: test-skirmish:callings.scout }
  - { step: picks, kind: dice, faces: [3], draw: { among: [hills, marsh, woods] } }
  - { step: picks, kind: choice, option: woods, index: 0, choice: { entry: calling, choice: [terrain] } }
  - { step: picks, kind: dice, faces: [1], draw: { among: [hills, marsh] } }
  - { step: picks, kind: choice, option: hills, index: 1 }
proposedChanges:
  - {
      to: self,
      step: calling,
      change: { type: addItem, entry: { id: calling, item: test-skirmish:callings.scout } },
    }
  - {
      to: self,
      step: picks,
      change: { type: choose, path: { entry: calling, choice: [terrain] }, option: woods },
    }
  - {
      to: self,
      step: picks,
      change: { type: choose, path: { entry: calling, choice: [terrain] }, option: hills },
    }
  - { to: self, step: train, change: { type: adjust, field: test-skirmish:might, by: 2 } }
  - { to: self, step: finish, change: { type: set, field: test-skirmish:hp.current, value: 15 } }
  - { to: self, step: finish, change: { type: finishCreation } }
