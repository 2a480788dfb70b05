ok: false
errors: [creation-incomplete]
issues:
  - { code: constraint-failed, id: test-changes:starting-might }
  - { code: too-few-picks, id: test-changes:callings.scout/talents }
