description: adoptStandard does nothing when an entry already has the standard ID
specVersion: 0.1.0
call: upgrade
from:
  - inline:
      manifest: { id: game, version: 1.0.0, specVersion: 0.1.0, license: CC0-1.0, defaultLanguage: en }
      rules: { contentTypes: { gear: {} } }
      content: [{ id: lamp, type: gear }]
to:
  - inline:
      manifest: { id: game, version: 2.0.0, specVersion: 0.1.0, license: CC0-1.0, defaultLanguage: en }
      rules: { contentTypes: { gear: {} }, standardCopies: [{ type: gear }] }
      content: [{ id: lamp, type: gear }]
      upgrades:
        - pack: game
          from: 1.0.0
          to: 2.0.0
          steps:
            - { op: adoptStandard, item: lamp }
