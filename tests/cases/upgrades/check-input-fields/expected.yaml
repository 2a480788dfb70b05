ok: false
changes:
  - { kind: field-removed, id: 'game:derived' }
  - { kind: field-removed, id: 'game:gone' }
  - { kind: field-type-changed, id: 'game:narrowed' }
  - { kind: field-type-changed, id: 'game:retyped' }
errors: [upgrade-script-incomplete]
