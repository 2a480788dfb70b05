description: Scripts run from the pinned version on, over versions that have none, and not those before it
specVersion: 0.1.0
call: upgrade
from:
  - inline:
      manifest: { id: game, version: 1.0.0, specVersion: 0.1.0, license: CC0-1.0, defaultLanguage: en }
      rules: { fields: { a: { type: integer, input: true } } }
      content: []
to:
  - inline:
      manifest: { id: game, version: 2.0.0, specVersion: 0.1.0, license: CC0-1.0, defaultLanguage: en }
      rules: { fields: { c: { type: integer, input: true } } }
      content: []
      upgrades:
        - { pack: game, from: 1.6.0, to: 2.0.0, steps: [{ op: renameField, from: b, to: c }] }
        - { pack: game, from: 0.9.0, to: 1.0.0, steps: [{ op: removeField, field: a }] }
        - { pack: game, from: 1.2.0, to: 1.5.0, steps: [{ op: renameField, from: a, to: b }] }
