import type { Canvas } from '../canvas/canvas.ts';
import type { Config } from '../start/config.ts';
import type { Game } from '../start/game.ts';
import type { Ui } from '../start/ui.ts';
import { strict } from './strict.ts';

// These are filled at start-up. They are declared apart from what fills them so that imports form no cycle.

/** Foundry's `game`. */
export const game = strict('game', { ready: false }) as Game;

/** Foundry's `CONFIG`. */
export const CONFIG = strict('CONFIG', {}) as Config;

/** Foundry's `ui`. */
export const ui = strict('ui', {}) as Ui;

/** Foundry's `canvas`. */
export const canvas = strict('canvas', { ready: false }) as Canvas;
