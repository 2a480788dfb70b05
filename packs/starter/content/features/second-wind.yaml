id: features.second-wind
type: feature
effects:
  - { target: uses.secondWind.max, op: add, value: 1 }
actions:
  - id: use
    available: uses.secondWind.left > 0 && able
    steps:
      - { id: roll, kind: roll, parts: [{ dice: 1d10 }, { value: level }] }
      - id: heal
        kind: changes
        changes:
          - { type: adjust, field: uses.secondWind.left, by: -1 }
          - { type: adjust, field: hp.current, by: steps.roll.total, tags: [healing] }
