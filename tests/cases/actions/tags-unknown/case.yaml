description: A computed tag must be declared
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:label }
  params: { tag: damage.cold }
