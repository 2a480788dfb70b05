issues: []
errors: [homebrew-error]
