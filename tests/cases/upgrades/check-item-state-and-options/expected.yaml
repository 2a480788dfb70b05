ok: false
changes: [{ kind: state-removed, id: 'game:lamp/oil' }, { kind: option-removed, id: 'game:lamp/glass/blue' }]
errors: [version-bump-too-small, missing-upgrade-script]
