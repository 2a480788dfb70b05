id: conditions.warded
type: condition
effects:
  - {
      target: { incoming: { tags: [damage.fire] } },
      op: multiply,
      value: 0.5,
      stackKey: resistance,
      scope: applied,
    }
  - {
      target: { incoming: { tags: [damage.cold] } },
      op: multiply,
      value: 0.5,
      rounding: ceil,
      scope: applied,
    }
  - { target: { incoming: { tags: [damage.acid] } }, op: atLeast, value: -7, scope: applied }
  - { target: { incoming: { tags: [damage.acid] } }, op: multiply, value: 2, scope: applied }
  - { target: { incoming: { tags: [damage.acid] } }, op: add, value: 1, scope: applied }
  - { target: { incoming: { tags: [damage.blast] } }, op: add, value: -1, scope: applied }
  - {
      target: { incoming: { tags: [damage.blast] } },
      op: set,
      value: 'situational.cover > 0 ? -4 : -8',
      scope: applied,
    }
