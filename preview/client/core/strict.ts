/** Names that the language, the browser and test tools probe on any object. */
const PROBED = /^(then|toJSON|toHTML|nodeType|length|handleEvent|asymmetricMatch|\$\$.*|__.*)$/;

function refusing(prototype: object | null, name: (receiver: object) => string): object {
  return new Proxy(Object.create(prototype), {
    get(target, key, receiver) {
      if (typeof key === 'symbol' || key in target || PROBED.test(key))
        return Reflect.get(target, key, receiver);
      throw new Error(`${name(receiver)}.${key} is not part of the preview table.`);
    },
  });
}

/** Makes reading a member that an object lacks throw, so that no use of Foundry goes untested. */
export function strict<T extends object>(name: string, members: T): T {
  return Object.setPrototypeOf(
    members,
    refusing(Object.getPrototypeOf(members), () => name),
  );
}

/** Does the same for every instance of a class and of its subclasses. */
export function strictInstances({ prototype }: { prototype: object }): void {
  Object.setPrototypeOf(
    prototype,
    refusing(Object.getPrototypeOf(prototype), (receiver) => receiver.constructor.name),
  );
}
