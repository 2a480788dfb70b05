id: traits.sun-shy
type: feature
