// Whether a result is good or bad for whoever rolled. OCF marks at most one band of a set as `success`, so
// the others are guessed from their IDs.

/** How a result reads. Each has an icon of its own, so that none depends on colour. */
export type Tone = 'great' | 'good' | 'mixed' | 'bad' | 'awful' | 'neutral';

/** The first that fits counts. They are matched against the words of an ID, with spaces between them. */
const WORDS: [Tone, RegExp][] = [
  ['awful', /\b(fumble|botch|crit\w* (fail|miss))/],
  ['mixed', /\b(partial|mixed|tied?|draw|weak hit|graz\w+)\b/],
  ['bad', /\b(fail\w*|miss(ed)?|unsuccessful|lost|(no|not) (hit|success))\b/],
  ['great', /\b(crit(ical)?|style|triumph)\b/],
  ['good', /\b(succe\w+|hit|pass(ed)?|saved|won)\b/],
];

const ICONS: Record<Tone, string | undefined> = {
  great: 'fa-star',
  good: 'fa-check',
  mixed: 'fa-circle-half-stroke',
  bad: 'fa-xmark',
  awful: 'fa-skull',
  neutral: undefined,
};

/** The tone of a band or a result. `bands` is its set, in which the first that holds is taken. */
export function toneOf(id: string, bands: readonly { id: string; success?: boolean }[] = []): Tone {
  const words = id.replace(/([a-z\d])([A-Z])|[-_.]/g, '$1 $2').toLowerCase();
  const named = WORDS.find(([, pattern]) => pattern.test(words))?.[0];
  const marked = bands.find(({ success }) => success);
  if (marked?.id === id) return named === 'great' ? named : 'good';
  // In a set with a `success` band, the last band counts as a failure, unless another band is named like one.
  const isRest = marked && bands.at(-1)?.id === id && !bands.some((band) => toneOf(band.id) === 'bad');
  return named ?? (isRest ? 'bad' : 'neutral');
}

/** A result as `rolling/badge` draws it. */
export const badgeOf = (name: string, tone: Tone, isRuled = false) => ({
  name,
  tone,
  icon: ICONS[tone],
  isRuled,
});
