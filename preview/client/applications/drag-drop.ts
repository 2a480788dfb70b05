import { strictInstances } from '../core/strict.ts';

interface DragDropConfig {
  dragSelector?: string | null;
  dropSelector?: string | null;
  permissions?: Partial<Record<'dragstart' | 'drop', (selector?: string | null) => boolean>>;
  callbacks?: Record<string, ((event: DragEvent) => unknown) | undefined>;
}

/** Foundry's `DragDrop`. It assigns handlers, so binding an element again adds none. */
export class DragDrop {
  static readonly implementation = DragDrop;
  readonly #config: DragDropConfig;

  constructor(config: DragDropConfig = {}) {
    this.#config = config;
  }

  bind(root: HTMLElement): this {
    const { dragSelector, dropSelector, permissions = {}, callbacks = {} } = this.#config;
    const matching = (selector: string) => [
      ...(root.matches(selector) ? [root] : []),
      ...root.querySelectorAll<HTMLElement>(selector),
    ];
    const mayDrag = permissions.dragstart?.(dragSelector) ?? true;
    const mayDrop = permissions.drop?.(dropSelector) ?? true;
    const start = (event: DragEvent) => {
      callbacks.dragstart?.(event);
      if (event.dataTransfer?.items.length) event.stopPropagation();
    };
    const accept = (event: DragEvent) => {
      event.preventDefault();
      callbacks[event.type]?.(event);
    };
    for (const source of dragSelector ? matching(dragSelector) : []) {
      Object.assign(source, {
        draggable: mayDrag,
        ondragstart: mayDrag ? start : null,
        ondragend: callbacks.dragend ?? null,
      });
    }
    for (const target of dropSelector ? matching(dropSelector) : [root]) {
      target.ondragover = target.ondragenter = target.ondragleave = target.ondrop = mayDrop ? accept : null;
    }
    return this;
  }
}
strictInstances(DragDrop);
