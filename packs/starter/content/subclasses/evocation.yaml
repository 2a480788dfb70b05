id: subclasses.evocation
type: subclass
