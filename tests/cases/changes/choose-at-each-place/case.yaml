description: Picks go under the rules, a copy, an option, granted content or a template.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
