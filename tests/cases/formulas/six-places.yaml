description: Decimals keep six places
specVersion: 0.1.0
cases:
  - { name: short decimals add exactly, evaluate: 0.1 + 0.2 == 0.3, value: true }
  - { name: a third has six places, evaluate: 1 / 3, value: 0.333333, valueType: decimal }
  - { name: three thirds fall short of one, evaluate: floor(1 / 3 * 3), value: 0 }
  - { name: an exact tie goes away from zero, evaluate: '[1 / 128, -1 / 128]', value: [0.007813, -0.007813] }
  - { name: the binary value decides a near tie, parse: '0.0000005', print: '0.0' }
  - { name: a literal is rounded when parsed, parse: '2.7182818', tree: { type: decimal, value: 2.718282 } }
  - {
      name: root data is rounded,
      evaluate: item.weight,
      roots: { item: { weight: 0.1234567 } },
      value: 0.123457,
    }
  - {
      name: a sum is rounded at each step,
      evaluate: 'sumList([0.7, 0.1, 0.1, 0.1], x)',
      value: 1,
      valueType: decimal,
    }
