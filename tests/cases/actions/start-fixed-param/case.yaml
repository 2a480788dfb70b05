description: "A parameter that a `use` fixes wins over the app's"
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:sidestep, entry: n }
  params: { dc: 20 }
