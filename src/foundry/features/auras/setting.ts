import { defineSetting } from '../../core/base/index.ts';

/** The players' auras that the GM was asked about, and has allowed to affect others' actors. */
export const allowedAuras = defineSetting<string[]>('allowedAuras', { scope: 'world', default: [] });
