description: A type, parent, grant, target, option, immunity or used action that names nothing is an error in its document
specVersion: 0.1.0
call: loadRuleset
packs:
  - inline:
      manifest: { id: game, version: 1.0.0, specVersion: 0.1.0, license: CC0-1.0, defaultLanguage: en }
      rules: { contentTypes: { gear: { fields: { base: { type: id, of: gear } } } } }
      content:
        - { id: a, type: tool }
        - { id: b, type: gear, extends: none }
        - { id: c, type: gear, grants: [{ item: none }] }
        - { id: d, type: gear, effects: [{ target: none, op: add, value: 1 }] }
        - { id: e, type: gear, choices: [{ id: pick, from: { items: [none] } }] }
        - { id: f, type: gear, immuneTo: [{ id: it, items: [none] }] }
        - { id: g, type: gear, actions: [{ use: none }] }
        - { id: h, type: gear, fields: { base: none } }
        - { override: 'game:none', tags: [] }
