id: weapons.club
type: weapon
fields: { damage: 1d4, kind: blunt }
actions:
  - id: splinter
    steps:
      - { id: crack, kind: changes, changes: [{ type: adjustState, entry: self, key: notches, by: 2 }] }
      - { id: look, kind: branch, sheet: proposed, cases: [{ when: true, flags: { after: self.notches } }] }
      - { id: drop, kind: changes, changes: [{ type: removeItem, entry: self }] }
      - { id: miss, kind: branch, sheet: proposed, cases: [{ when: true, flags: { kept: has(self.id) } }] }
      - id: end
        kind: outcome
        result: "'broken'"
        data: { before: self.notches, after: flags.after, kept: flags.kept }
