import { sum } from '@offcuff/rules';
import { expect, test } from 'vitest';
import type { Definition } from '../../../../rules/src/systems/custom/definition';
import { RANDOM_CUSTOM } from '../../../../rules/src/systems/custom/testing/random-custom';
import { randomGrim } from '../../../../rules/src/systems/grim/testing/random-grim';
import { randomQuick } from '../../../../rules/src/systems/quick-and-dirty/testing/random-quick';
import { randomGrin } from '../../../../rules/src/systems/wicked-grin/testing/random-grin';
import { playWithTwin, type TwinWork } from '../../testing/twin-play';

const grin = () =>
  playWithTwin(randomGrin, (pick, choice, { who, modifiers }) => {
    const spent = modifiers.findIndex(({ ref }) =>
      ['pump', 'luckyShots', 'questingDice'].includes(ref ?? ''),
    );
    const ref = modifiers[spent]?.ref;
    if (ref) return { choice: { ...choice, [ref]: ref === 'pump' ? null : 0 }, own: { ignore: [spent] } };
    const traitId = pick.one(pick.characters().find(({ id }) => id === who.characterId)?.traits ?? [])?.id;
    if (!traitId || traitId === choice.traitId) return undefined;
    return { choice: { ...choice, traitId, specialty: false }, own: { traitId } };
  });

const quick = () =>
  playWithTwin(randomQuick, (_pick, choice) => {
    const traitIds = [...new Set(choice.traitIds)];
    return traitIds.length > 1
      ? { choice: { ...choice, traitIds: traitIds.slice(1) }, own: { ignore: [0] } }
      : undefined;
  });

const grim = () =>
  playWithTwin(randomGrim, (pick, choice, { who }) => {
    const skillId = pick.one(pick.characters().find(({ id }) => id === who.characterId)?.skills ?? [])?.id;
    return skillId ? { choice: { ...choice, skillId }, own: { traitId: skillId } } : undefined;
  });

function custom(): TwinWork {
  const works = RANDOM_CUSTOM.map(({ random }, index) =>
    playWithTwin(
      random,
      (pick, choice) => {
        const game = pick.table.all('definition')[0]?.game as Definition;
        const ask = game.rolls.find(({ id }) => id === choice.roll)?.ask?.find(({ among }) => among);
        const traitId = pick.one(ask?.among ?? []);
        return (
          ask && {
            choice: { ...choice, values: { ...choice.values, [ask.id]: traitId ?? '' } },
            own: { traitId },
          }
        );
      },
      4,
      index,
    ),
  );
  const total = (key: keyof TwinWork) => sum(works.map((work) => work[key]));
  return {
    undone: total('undone'),
    corrected: total('corrected'),
    underLaterPlay: total('underLaterPlay'),
    refused: total('refused'),
  };
}

// The timeout leaves room for a long run with RANDOM_PLAY_RUNS.
test.each<[string, () => TwinWork]>([
  ['Wicked Grin', grin],
  ['Quick & Dirty', quick],
  ['GRIM', grim],
  ['games that a GM defines', custom],
])(
  'in %s, an undo or a correction leaves the table as a twin that never made the mistake',
  (_game, play) => {
    const work = play();
    expect(work.undone).toBeGreaterThan(50);
    expect(work.corrected).toBeGreaterThan(30);
    expect(work.underLaterPlay).toBeGreaterThan(50);
    expect(work.refused).toBeGreaterThan(10);
  },
  3_600_000,
);
