description: Computed values read fields and earlier values; a replacement keeps its place; a failure is left out
specVersion: 0.1.0
call: computeSheet
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        fields: { tier: { type: integer, formula: 2 } }
        contentTypes:
          perk: {}
          gang:
            state: { harm: { type: integer, default: 0 } }
            computed:
              quality: { type: integer, formula: tier }
              scale: { type: decimal, formula: self.quality + 1 }
      content:
        - { id: plain, type: perk }
        - { id: thugs, type: gang }
        - id: elite
          type: gang
          computed:
            title: { type: string, formula: "'rank ' + string(self.quality)" }
            quality: { type: integer, formula: 10 % self.harm }
