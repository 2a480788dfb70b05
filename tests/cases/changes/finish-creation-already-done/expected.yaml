ok: true
