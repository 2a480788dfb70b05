description: filterList, mapList and sortList
specVersion: 0.1.0
cases:
  - { name: filtering keeps the order, evaluate: 'filterList([5, 2, 4, 1], x > 1)', value: [5, 2, 4] }
  - { name: mapping skips nulls, evaluate: 'mapList([1, null, 3], x * 2)', value: [2, 6] }
  - { name: a negated key sorts downwards, evaluate: 'sortList([2, 9.5, 4], -x)', value: [9.5, 4, 2] }
  - {
      name: equal keys keep their order,
      evaluate: "sortList(['bb', 'c', 'aa'], size(x))",
      value: [c, bb, aa],
    }
  - { name: strings sort by code point, evaluate: "sortList(['😀', '～', 'a', 'B'])", value: [B, a, ～, 😀] }
  - { name: keys of two kinds are refused, evaluate: "sortList([1, 'a'])", error: type-mismatch }
  - { name: the list may be an aggregate, evaluate: 'sortList(filterList([3, -1, 2], x > 0))[0]', value: 2 }
  - {
      name: the condition may not be one,
      check: 'filterList([1], countList([1], true) > 0)',
      error: unknown-function,
    }
  - { name: mapping gives a list of the value's type, check: 'mapList([1], x > 0)', type: list<bool> }
