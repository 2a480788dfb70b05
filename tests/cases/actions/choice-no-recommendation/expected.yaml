needs: { step: calling, kind: choice, options: [test-skirmish:callings.herald, test-skirmish:callings.scout] }
