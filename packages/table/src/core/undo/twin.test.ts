import { expect, test } from 'vitest';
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

// The timeout leaves room for a long run with RANDOM_PLAY_RUNS.
test.each<[string, () => TwinWork]>([
  ['Wicked Grin', grin],
  ['Quick & Dirty', quick],
  ['GRIM', grim],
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
