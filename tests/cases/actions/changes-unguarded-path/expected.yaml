errors: [no-such-key]
errorData: [{ key: params.kind }]
