import { viewObstacles } from '../../../display/index.ts';
import { remembered } from '../../../engine/index.ts';
import { localize } from '../../core/base/index.ts';
import type { CharacterState } from '../../core/state/index.ts';
import { viewOptionsFor } from '../../core/viewing/index.ts';

const known = new WeakMap<CharacterState, { names: string; reason: string }[]>();

/** The actions that a character cannot use just now, with the reason in words. Give the state that the user may know. */
export const obstaclesOf = (state: CharacterState) =>
  remembered(known, state, () =>
    viewObstacles(state.ruleset, state.file, state.text, viewOptionsFor(state)).map(
      ({ actions, causes, values }) => ({
        // An effect may hold back the action that gave it, which then goes by its own name and not the effect's.
        names: [
          ...new Set(actions.map(({ label, detail = label }) => (causes.includes(detail) ? label : detail))),
        ].join(', '),
        reason:
          causes.length > 0
            ? localize('OCF.Sheet.BecauseOf', { names: state.text.list(causes) })
            : values.join(', '),
      }),
    ),
  );
