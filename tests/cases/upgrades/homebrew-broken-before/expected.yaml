ok: false
errors: [homebrew-error]
