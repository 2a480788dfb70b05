ok: true
character:
  homebrew:
    content:
      - { id: rope, type: gear }
      - {
          id: kit,
          type: gear,
          grants: [{ item: rope, when: "@rope != ''" }, { item: 'game:cord', when: "@game:cord != ''" }],
        }
