id: features.hardy
type: feature
effects:
  - { target: hp.max, op: add, value: level }
