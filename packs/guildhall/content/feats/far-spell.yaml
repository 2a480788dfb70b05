id: feats.far-spell
type: feat
tags: [metamagic]
prerequisites:
  - { id: caster, when: "countCopies(copy.type == 'class' && has(copy.fields.spellType)) > 0" }
