description: An action step with `source` needs the character to have that content
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:invoke }
  params: { source: talents.voice }
