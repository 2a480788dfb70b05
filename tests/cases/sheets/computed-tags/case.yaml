description: Computed tags follow the written ones and decide which effects reach a field, or fail it
specVersion: 0.1.0
call: computeSheet
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        tags: [dc, attr.dex, attr.str]
        fields:
          key: { type: string, input: true, default: dex }
          mine: { type: integer, tags: [{ formula: "['attr.' + key, 'dc']" }, dc] }
          other: { type: integer, tags: [{ formula: "'attr.str'" }, { formula: '[]' }] }
          broken: { type: integer, tags: [dc, { formula: key }] }
        contentTypes: { state: {} }
      content:
        - id: clumsy
          type: state
          effects:
            [{ target: { fields: { where: "'attr.dex' in item.tags" } }, op: add, value: -1, scope: applied }]
