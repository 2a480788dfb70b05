ok: true
character: { packs: [{ id: game, version: 2.0.0 }] }
report: { steps: [], errors: [homebrew-error] }
