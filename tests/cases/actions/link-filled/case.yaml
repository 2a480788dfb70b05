description: A change for a link names the character that fills the slot
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:boast }
  links: { test-skirmish:company: { id: wolves, values: { company:renown: 2 } } }
