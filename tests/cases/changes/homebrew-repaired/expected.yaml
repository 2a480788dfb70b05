ok: true
character: { homebrew: { content: [{ id: zapper, type: gear }] } }
