id: feats.weapon-training
type: feat
tags: [general]
choices:
  - id: weapon
    choose: CHOOSE:WEAPONPROF|!PC[TYPE=Martial|TYPE=Exotic]|TITLE=New weapon
