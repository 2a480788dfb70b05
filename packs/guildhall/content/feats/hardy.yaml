id: feats.hardy
type: feat
tags: [general]
effects: [{ target: hp.max, op: add, value: 3 }]
