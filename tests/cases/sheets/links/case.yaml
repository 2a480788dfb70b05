description: A filled slot reads the passed values, qualified or bare, else its defaults; an empty one is absent
specVersion: 0.1.0
call: computeSheet
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        links:
          crew:
            fields:
              tier: { type: integer, default: 0 }
              hold.strong: { type: boolean, default: false }
              hold.size: { type: integer }
              heat: { type: integer }
          patron: { fields: { tier: { type: integer, default: 7 } } }
          rival: { fields: { tier: { type: integer, default: 9 } } }
        fields:
          crew:
            {
              type: boolean,
              formula: "links.crew.id == 'passed' && links.crew.hold.strong && !has(links.crew.heat)",
            }
          tiers: { type: integer, formula: links.crew.tier + links.crew.hold.size + links.patron.tier }
          rival: { type: boolean, formula: has(links.rival) }
      content: []
input:
  links: { test:crew: { id: passed, values: { gang:tier: 2, hold.strong: true, hold.size: 120, coin: 4 } } }
