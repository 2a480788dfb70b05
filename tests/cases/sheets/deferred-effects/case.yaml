description: Effects on rolls, incoming changes and steps are listed, and situational ones are not
specVersion: 0.1.0
call: computeSheet
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        settings: { stacking: { keys: { source: highestOnly } } }
        tags: [attack, fire, cost]
        fields: { health: { type: integer, input: true, default: 5 } }
        contentTypes: { spell: {} }
        situational:
          [{ id: cover, type: boolean, effects: [{ target: { rolls: [attack] }, op: add, value: -2 }] }]
      content:
        - id: luck
          type: spell
          effects:
            - { target: { rolls: [attack] }, op: add, value: 1d4, stackKey: source, scope: applied }
            - {
                target: { rolls: [attack] },
                op: rollModifier,
                value: { kind: advantage },
                when: size(roll.tags) > 1,
              }
            - { target: { rolls: [attack] }, op: add, value: 9, when: health > 5 }
            - { target: { incoming: { tags: [fire] } }, op: multiply, value: 0.5 }
            - { target: { choices: [cost] }, op: option, value: { id: free } }
            - { target: { steps: [cost] }, op: changes, value: { changes: [{ type: finishCreation }] } }
