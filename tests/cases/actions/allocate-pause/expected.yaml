# might is limited by the step, grace by its max, and the cost of 4 wits fails to evaluate.
needs:
  step: points
  kind: allocate
  allocate:
    budget: 3
    spend: all
    fields:
      - { id: test-skirmish:might, value: 3, input: 3, limit: 1, costs: [0, 1] }
      - { id: test-skirmish:wits, value: 0, input: 0, limit: 4, costs: [0, 1, 3, 6] }
      - { id: test-skirmish:grace, value: 0, input: 0, limit: 2, costs: [0, 1, 3] }
