// What browsers and Node both provide. The pure folders are checked without either's types.
declare function structuredClone<T>(value: T): T;

declare class TextDecoder {
  constructor(encoding?: string, options?: { fatal?: boolean; ignoreBOM?: boolean });
  decode(input: Uint8Array): string;
}

declare class TextEncoder {
  encode(input: string): Uint8Array;
}
