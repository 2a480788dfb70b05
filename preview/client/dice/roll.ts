import type { Data } from '../../shared/index.ts';
import { renderTemplate } from '../applications/templates.ts';
import { CONFIG, game } from '../core/globals.ts';
import { strictInstances } from '../core/strict.ts';
import { DiceTerm, Die, FateDie, NumericTerm, OperatorTerm, type RollTerm, type TermData } from './terms.ts';

const TERM = /\s*(?:([+-])|(\d*)d(\d+|f)([a-z]+\d*)?|(\d+(?:\.\d+)?))(?:\[([^\]]*)\])?\s*/giy;

function parse(formula: string): RollTerm[] {
  const matches = [...formula.matchAll(TERM)];
  if (matches.map(([text]) => text).join('') !== formula) {
    throw new Error(`The preview table rolls only sums of dice and numbers, not "${formula}".`);
  }
  return matches.map(([, operator, count, faces, modifier, constant, flavor]) => {
    const options = flavor ? { flavor } : {};
    if (operator) return new OperatorTerm({ operator });
    if (constant) return new NumericTerm({ number: Number(constant), options });
    const dice = { number: Number(count || 1), modifiers: modifier ? [modifier] : [], options };
    return faces?.toLowerCase() === 'f' ? new FateDie(dice) : new Die({ ...dice, faces: Number(faces) });
  });
}

function termFrom(data: TermData): RollTerm {
  const Term = [Die, FateDie, NumericTerm, OperatorTerm].find(({ name }) => name === data.class);
  if (!Term) throw new Error(`The roll term ${String(data.class)} is not part of the preview table.`);
  return new Term(data);
}

interface RollData {
  terms: TermData[];
  options?: Data;
  evaluated?: boolean;
  total?: number;
}

/** Foundry's `Roll`, for sums of dice and numbers. */
export class Roll {
  terms: RollTerm[];
  _evaluated = false;
  _total: number | undefined = undefined;

  constructor(
    formula = '',
    readonly data: Data = {},
    readonly options: Data = {},
  ) {
    this.terms = parse(formula);
  }

  static create(formula: string, data?: Data, options?: Data): Roll {
    return new this(formula, data, options);
  }

  static fromTerms(terms: RollTerm[], options?: Data): Roll {
    const states = new Set(
      terms.filter((term) => !(term instanceof OperatorTerm)).map((term) => term._evaluated),
    );
    if (states.size > 1)
      throw new Error('Roll.fromTerms takes terms that are either all evaluated, or none evaluated');
    const roll = Object.assign(new this('', {}, options), { terms });
    return states.has(true) ? roll.#sum() : roll;
  }

  static fromData({ terms, options, evaluated = true, total }: RollData): Roll {
    return Object.assign(new this('', {}, options), {
      terms: terms.map(termFrom),
      _evaluated: evaluated,
      _total: total,
    });
  }

  static fromJSON(json: string): Roll {
    return this.fromData(JSON.parse(json));
  }

  get formula(): string {
    return this.terms.map((term) => term.formula).join('');
  }

  get dice(): DiceTerm[] {
    return this.terms.filter((term) => term instanceof DiceTerm);
  }

  get result(): string {
    return this.terms.map((term) => term.total).join('');
  }

  get total(): number {
    return this._total ?? 0;
  }

  async evaluate(): Promise<this> {
    if (this._evaluated) throw new Error('The Roll has already been evaluated and is now immutable');
    for (const term of this.terms) if (!term._evaluated) term.evaluate();
    return this.#sum();
  }

  evaluateSync(): this {
    if (this.dice.length > 0)
      throw new Error('This Roll contains terms that cannot be synchronously evaluated.');
    for (const term of this.terms) term.evaluate();
    return this.#sum();
  }

  #sum(): this {
    let total = 0;
    let sign = 1;
    for (const term of this.terms) {
      if (term instanceof OperatorTerm) sign *= term.operator === '-' ? -1 : 1;
      else [total, sign] = [total + sign * Number(term.total), 1];
    }
    return Object.assign(this, { _total: total, _evaluated: true });
  }

  async render({ isPrivate = false } = {}): Promise<string> {
    return renderTemplate('templates/roll.hbs', isPrivate ? { formula: '???', total: '?' } : this);
  }

  async toMessage(
    data: Data = {},
    { messageMode = game.settings.get('core', 'messageMode') }: Data = {},
  ): Promise<unknown> {
    if (!this._evaluated) await this.evaluate();
    return CONFIG.ChatMessage.documentClass.create(
      { content: String(this.total), ...data, rolls: [this] },
      { messageMode },
    );
  }

  toJSON(): RollData & Data {
    const { options, formula, _total: total, _evaluated: evaluated } = this;
    return {
      class: this.constructor.name,
      options,
      formula,
      terms: this.terms.map((term) => term.toJSON()),
      total,
      evaluated,
    };
  }
}
strictInstances(Roll);
