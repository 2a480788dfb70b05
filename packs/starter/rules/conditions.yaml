tags:
  - mind
  - status.incapacitated
  - status.exposed
  - status.elusive
  - status.marked
  - status.prone
  - status.helpless
  - status.limp
  - status.no-sight
  - status.no-hearing
  - status.charmed
  - status.unconscious
  - status.drained
  - status.dead
  - status.concentrating

fields:
  # Conditions grant tags into this set. Actions read it, their own creature's and their target's.
  status: { type: set, of: tag, members: { under: [status] } }
  able: { type: boolean, formula: "!('status.incapacitated' in status)" }
  defenses.conditions: { type: set, of: condition, input: true, default: [] }

immuneTo:
  - { id: condition-immunity, query: { type: condition, where: item.id in defenses.conditions } }

contentTypes:
  condition: { copies: { max: 0 } }
  # Something to remember about a creature that is neither a condition nor a spell.
  marker: { copies: { max: 0 } }

actions:
  - id: dodge
    tags: [common]
    available: able
    steps:
      - id: dodge
        kind: changes
        changes: [{ type: applyEffect, source: '@markers.dodging' }]

display:
  fields:
    status: { hidden: true }
    able: { hidden: true }
    defenses.conditions: { groups: [defenses], priority: 4 }
  types:
    condition:
      state:
        level: { input: { widget: dots, min: 1, max: 6 } }
