errors: [proposed-changes-failed]
errorData: [{ step: look, error: { code: not-owned, path: /changes/0 } }]
