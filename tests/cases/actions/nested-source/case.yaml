description: "An action step with `source` runs that content's own action"
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:invoke }
  params: { source: talents.voice }
