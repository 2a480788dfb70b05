/* eslint-disable @typescript-eslint/no-empty-function */
import type { Data } from '../../shared/index.ts';
import type { HeaderControl, Position, RenderOptions } from './options.ts';

/** The steps of an application's life that do nothing until a subclass overrides them. */
export class LifeCycle extends EventTarget {
  _canRender(_options: RenderOptions): boolean | undefined {
    return undefined;
  }

  _renderHTML(_context: Data, _options: RenderOptions): unknown {
    throw new Error(
      `${this.constructor.name} is not renderable: it must implement _renderHTML and _replaceHTML.`,
    );
  }

  _getFrameButtons(_options: RenderOptions): HeaderControl[] {
    return [];
  }

  _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {}
  async _preFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _postRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preClose(_options: Data): Promise<void> {}
  _onClose(_options: Data): void {}
  _prePosition(_position: Position): void {}
  _onPosition(_position: Position): void {}
  _onClickAction(_event: MouseEvent, _target: HTMLElement): void {}
}
