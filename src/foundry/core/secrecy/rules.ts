/** What the GM lets players see of the tokens of one disposition, beyond what their ownership gives. */
export type Disclosure = 'values' | 'health' | 'conditions' | 'name' | 'nothing';

/** How one user stands to an actor and its token. */
export interface Standing {
  ownership: 'gm' | 'observer' | 'limited' | 'none';
  /** Whether the token is hidden, or out of the user's sight. */
  concealed: boolean;
  secret: boolean;
  /** Whether the token shows its nameplate to anyone. */
  named: boolean;
  disclosure: Disclosure;
}

/** What a user may see of an actor. */
export interface Sight {
  /** Whether anything at all may be shown at the token. */
  token: boolean;
  name: boolean;
  /** What is applied to it. */
  conditions: boolean;
  /** Its headline and numbers, in a summary or in chat. */
  values: boolean;
  /** Its health in a word, for a user who does not get its numbers. */
  healthWords: boolean;
  /** Its whole sheet. */
  sheet: boolean;
}

/** The rules of secrecy. */
export function sightFor({ ownership, concealed, secret, named, disclosure }: Standing): Sight {
  if (ownership === 'gm' || ownership === 'observer') {
    return {
      token: ownership === 'gm' || !concealed,
      name: true,
      conditions: true,
      values: true,
      healthWords: false,
      sheet: true,
    };
  }
  const disclosed = concealed || secret ? 'nothing' : disclosure;
  const token = disclosed !== 'nothing';
  const values = disclosed === 'values';
  return {
    token,
    // Limited ownership puts the name in the user's actor list anyway.
    name: values || (token && named) || (ownership === 'limited' && !concealed && !secret),
    conditions: values || disclosed === 'health' || disclosed === 'conditions',
    values,
    healthWords: disclosed === 'health',
    sheet: false,
  };
}

/** Health in a word. `fraction` is what is left, from 0 to 1; without it, only "down" can be told. */
export function healthWord({ fraction, isOut }: { fraction?: number; isOut: boolean }) {
  if (isOut || fraction === 0) return 'down';
  if (fraction === undefined) return undefined;
  if (fraction === 1) return 'unhurt';
  return fraction > 0.5 ? 'hurt' : 'bloodied';
}
