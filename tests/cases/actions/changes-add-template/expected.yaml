errors: [unknown-reference]
errorData: [{ id: runes.flaming }]
