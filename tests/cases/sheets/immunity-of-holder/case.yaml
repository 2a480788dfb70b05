description: The rules' and held content's immunities block applied entries, each reported once per immunity
specVersion: 0.1.0
call: computeSheet
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        fields: { immune: { type: set, of: state, input: true } }
        contentTypes: { perk: {}, state: { state: { by: { type: string, default: beast } } } }
        immuneTo: [{ id: listed, query: { type: state, where: item.id in immune } }]
      content:
        - { id: poison, type: state }
        - { id: fear, type: state }
        - { id: sleep, type: state }
        - id: pure
          type: perk
          immuneTo:
            - { id: body, items: [poison] }
            - { id: fey, query: { type: state, where: "entry.by == 'fey'" } }
            - { id: awake, items: [fear], when: 'countList(character.applied, x.source == @sleep) == 0' }
            - { id: cast, items: [sleep], scope: applied }
