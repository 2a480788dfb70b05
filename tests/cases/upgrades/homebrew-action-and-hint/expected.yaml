ok: true
character:
  homebrew:
    rules: { display: { fields: { 'game:focus': { showWhen: focus > 0 } } } }
    content: [{ id: bow, type: gear, actions: [{ use: 'game:shoot' }] }]
report:
  homebrew:
    - { path: /homebrew/content/0/actions/0/use, op: renameAction }
    - { path: '/homebrew/rules/display/fields/game:focus', op: renameField }
    - { path: '/homebrew/rules/display/fields/game:focus/showWhen', op: renameField }
  errors: []
