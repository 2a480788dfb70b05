import type { Data } from '../../shared/index.ts';
import { CONFIG } from '../core/globals.ts';
import { strictInstances } from '../core/strict.ts';

interface Result {
  result: number;
  active?: boolean;
  discarded?: boolean;
}

/** The data of any term. */
export interface TermData {
  class?: string;
  evaluated?: boolean;
  options?: Data;
  operator?: string;
  number?: number;
  faces?: number;
  modifiers?: string[];
  results?: Result[];
}

/** A part of a roll's formula. */
export abstract class RollTerm {
  options: Data;
  _evaluated: boolean;
  abstract readonly expression: string;
  abstract readonly total: number | string | undefined;

  constructor({ options = {}, evaluated = false }: TermData) {
    this.options = options;
    this._evaluated = evaluated;
  }

  get formula(): string {
    return this.options.flavor ? `${this.expression}[${String(this.options.flavor)}]` : this.expression;
  }

  evaluate(): this {
    this._evaluated = true;
    return this;
  }

  toJSON(): TermData {
    const { _evaluated: evaluated, ...data } = this;
    return { ...data, class: this.constructor.name, evaluated };
  }
}
strictInstances(RollTerm);

/** A plus or a minus. */
export class OperatorTerm extends RollTerm {
  operator: string;

  constructor(data: TermData) {
    super({ ...data, evaluated: true });
    this.operator = data.operator ?? '+';
  }

  get expression(): string {
    return ` ${this.operator} `;
  }

  get total(): string {
    return this.expression;
  }
}

/** A constant. */
export class NumericTerm extends RollTerm {
  number: number;

  constructor(data: TermData) {
    super(data);
    this.number = Number(data.number);
  }

  get expression(): string {
    return String(this.number);
  }

  get total(): number {
    return this.number;
  }
}

/** Some dice of one kind, of which the highest or lowest may be kept. */
export class DiceTerm extends RollTerm {
  number: number;
  faces: number;
  modifiers: string[];
  results: Result[];

  constructor({ number = 1, faces = 6, modifiers = [], results = [], ...data }: TermData = {}) {
    super({ evaluated: results.length > 0, ...data });
    this.number = number;
    this.faces = faces;
    this.modifiers = modifiers;
    this.results = results;
  }

  get denomination(): string {
    return `d${this.faces}`;
  }

  get expression(): string {
    return `${this.number}${this.denomination}${this.modifiers.join('')}`;
  }

  get values(): number[] {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }

  get total(): number | undefined {
    return this._evaluated ? this.values.reduce((sum, value) => sum + value, 0) : undefined;
  }

  randomFace(): number {
    return Math.ceil((1 - CONFIG.Dice.randomUniform()) * this.faces);
  }

  override evaluate(): this {
    if (this.number > 999)
      throw new Error('You may not evaluate a DiceTerm with more than 999 requested results');
    while (this.results.length < this.number) this.results.push({ result: this.randomFace(), active: true });
    for (const modifier of this.modifiers) this.#keep(modifier);
    return super.evaluate();
  }

  #keep(modifier: string): void {
    const [, end, count] = /^k([hl]?)(\d*)$/.exec(modifier) ?? [];
    if (end === undefined)
      throw new Error(`The dice modifier "${modifier}" is not part of the preview table.`);
    const ranked = this.results.toSorted((a, b) => (a.result - b.result) * (end === 'l' ? 1 : -1));
    for (const result of ranked.slice(Number(count || 1)))
      Object.assign(result, { active: false, discarded: true });
  }
}

/** Numbered dice. */
export class Die extends DiceTerm {}

/** Dice whose faces are -1, 0 and 1. */
export class FateDie extends DiceTerm {
  constructor(data: TermData = {}) {
    super({ ...data, faces: 3 });
  }

  override get denomination(): string {
    return 'df';
  }

  override randomFace(): number {
    return Math.ceil((1 - CONFIG.Dice.randomUniform()) * 3) - 2;
  }
}
