description: Values become sets; a step that matches no input field is skipped
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:array }
answers: [{ amounts: { test-skirmish:grace: 2, test-skirmish:might: 0, test-skirmish:wits: 1 } }]
