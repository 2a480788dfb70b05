values:
  test:byEffect: { value: 2 }
  test:byField: { value: 2 }
  test:byGame: { value: 3 }
  test:twice: { value: 6 }
  test:sixPlaces: { value: 7 }
  test:exact: { value: 0.3 }
  test:half: { value: 2.5 }
