errors: [conflicting-roll-modifiers]
