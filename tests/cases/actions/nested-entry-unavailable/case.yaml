description: An action step with `entry` needs that copy to list the action
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:flurry }
  params: { weapon: blade }
