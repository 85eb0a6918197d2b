import { KIND, VERSION, type Ask, type Definition, type Field, type OutcomeDefinition } from './definition';

export interface GamePreset {
  id: string;
  game: Definition;
}

function preset(id: string, game: Omit<Definition, 'kind' | 'version'>): GamePreset {
  return { id, game: { kind: KIND, version: VERSION, ...game } };
}

function stats(labels: string[], min: number, max: number, start: number): Field[] {
  return labels.map((label) => ({ id: label.toLowerCase(), label, type: 'number', min, max, start }));
}

function withOneOf(labels: string[]): Ask {
  return { id: 'stat', label: 'With', among: ids(labels) };
}

function ids(labels: string[]): string[] {
  return labels.map((label) => label.toLowerCase());
}

const CONCEPT: Field = { id: 'concept', label: 'Who you are', type: 'text' };
const GEAR: Field = { id: 'gear', label: 'Gear', type: 'list' };
const BONUS: Ask = { id: 'bonus', label: 'Bonus', min: -3, max: 3, start: 0 };

function harm(max: number): Field {
  return { id: 'harm', label: 'Harm', type: 'track', max, start: 0, refills: ['rest'] };
}

const HEALTH: Field[] = [
  {
    id: 'toughness',
    label: 'Toughness',
    type: 'number',
    min: 1,
    max: 99,
    start: 8,
    help: 'Your Health when unhurt.',
  },
  {
    id: 'health',
    label: 'Health',
    type: 'track',
    max: '@toughness',
    start: 'max',
    style: 'bar',
    refills: ['rest'],
  },
];

/** The three ways that most of these games' rolls can go. */
function threeWays(strong: string, weak: string): OutcomeDefinition[] {
  return [
    { id: 'strong', label: 'You do it', tone: 'good', when: strong },
    { id: 'weak', label: 'You do it, at a cost', tone: 'mixed', when: weak },
    { id: 'miss', label: 'It goes wrong', tone: 'bad' },
  ];
}

function tradingBlows(strong: string, weak: string): OutcomeDefinition[] {
  const [deal, take] = [{ field: 'harm', add: '1', on: 'target' } as const, { field: 'harm', add: '1' }];
  return [
    { id: 'strong', label: 'A clean hit', tone: 'good', when: strong, effects: [{ ...deal, add: '2' }] },
    { id: 'weak', label: 'You trade blows', tone: 'mixed', when: weak, effects: [deal, take] },
    { id: 'miss', label: 'You are hit', tone: 'bad', effects: [take] },
  ];
}

function twoDice(): GamePreset {
  const names = ['Grit', 'Wits', 'Charm'];
  const ask = [withOneOf(names), BONUS];
  const throws = [{ id: 'move', formula: '2d6 + @stat + @bonus' }];
  const learning = (outcome: OutcomeDefinition): OutcomeDefinition =>
    outcome.when ? outcome : { ...outcome, effects: [{ field: 'xp', add: '1' }] };
  return preset('two-dice', {
    name: '2d6 and a stat',
    description:
      'Roll two dice and add a stat. On 10 you do it, on 7 you do it at a cost, and below that it goes wrong.',
    rules:
      'Share 3 points among your stats.\n\n## Acting\n\nWhen it could go wrong, roll 2d6 and add the stat that fits. On 10 or more you do it. On 7 to 9 you do it, and the GM names a cost. On 6 or less it goes wrong, and you mark Experience.\n\n## Harm\n\nAt 4 Harm you are down. A rest clears it.',
    fields: [
      CONCEPT,
      ...stats(names, -1, 3, 0),
      harm(4),
      { id: 'xp', label: 'Experience', type: 'track', max: 5 },
      GEAR,
    ],
    rolls: [
      {
        id: 'act',
        label: 'Act',
        ask,
        throws,
        outcomes: threeWays('@move >= 10', '@move >= 7').map(learning),
      },
      { id: 'fight', label: 'Fight', ask, throws, outcomes: tradingBlows('@move >= 10', '@move >= 7') },
    ],
    tokenTrack: 'harm',
    down: '@harm >= 4',
    foeFields: ['concept', 'harm'],
    budget: { points: 3, fields: ids(names) },
  });
}

function pool(): GamePreset {
  const names = ['Force', 'Finesse', 'Notice', 'Sway'];
  const ask = [
    withOneOf(names),
    { id: 'extra', label: 'Extra dice', min: -2, max: 3, start: 0 },
    { id: 'push', label: 'Push yourself', min: 0, max: 1, start: 0, help: 'One more die, for 2 Stress.' },
  ];
  const costs = [{ field: 'stress', add: '2 * @push' }];
  const throws = [
    { id: 'pool', when: '@stat + @extra + @push <= 0', formula: '2d6kl1' },
    { id: 'pool', formula: '(@stat + @extra + @push)d6kh1' },
  ];
  const critical: OutcomeDefinition = {
    id: 'critical',
    label: 'Better than you hoped',
    tone: 'good',
    when: '@stat + @extra + @push > 0 and faces(pool, 6) >= 2',
  };
  return preset('pool', {
    name: 'A pool of d6, keep the highest',
    description:
      'Roll a die for each point of a skill, and read the highest. A 6 does it, and a 4 or 5 has a cost.',
    rules:
      'Share 5 points among your skills.\n\n## Acting\n\nRoll a d6 for each point, and read the highest. On a 6 you do it, and two sixes do more. On 4 or 5 there is a cost. Below that it goes wrong. With no dice, roll two and read the lowest.\n\n## Stress and harm\n\nTake 2 Stress for one more die. Stress clears at each game session. At 3 Harm you are down, and a rest clears it.',
    fields: [
      CONCEPT,
      ...stats(names, 0, 4, 0),
      { id: 'stress', label: 'Stress', type: 'track', max: 8, refills: ['session'] },
      harm(3),
      GEAR,
    ],
    rolls: [
      {
        id: 'act',
        label: 'Act',
        ask,
        costs,
        throws,
        outcomes: [critical, ...threeWays('@pool = 6', '@pool >= 4')],
      },
      { id: 'fight', label: 'Fight', ask, costs, throws, outcomes: tradingBlows('@pool = 6', '@pool >= 4') },
    ],
    tokenTrack: 'harm',
    down: '@harm >= 3',
    foeFields: ['concept', 'harm'],
    budget: { points: 5, fields: ids(names) },
  });
}

function oneNumber(): GamePreset {
  const roll = (id: string, label: string, help: string, sign: string): Definition['rolls'][number] => ({
    id,
    label,
    help,
    ask: [
      {
        id: 'edges',
        label: 'Edges',
        min: 0,
        max: 3,
        start: 0,
        help: 'One for training, one for planning, one for help.',
      },
    ],
    throws: [{ id: 'hits', formula: `(1 + @edges)d6 ${sign} @number` }],
    outcomes: [
      { id: 'critical', label: 'Better than you hoped', tone: 'good', when: '@hits >= 3' },
      ...threeWays('@hits = 2', '@hits = 1'),
    ],
  });
  return preset('one-number', {
    name: 'One number, over or under',
    description: 'You have one number. Roll under it to use your head, and over it to follow your heart.',
    rules:
      'Pick a number from 2 to 5. A high one is good for the head, and a low one for the heart.\n\n## Acting\n\nRoll a d6, and one more for each edge that you have. For the head, each die at or under your number is a hit. For the heart, each die at or over it is. One hit does it at a cost, two do it well, and three do more.',
    fields: [
      CONCEPT,
      { id: 'number', label: 'Number', type: 'number', min: 2, max: 5, start: 3 },
      { id: 'goal', label: 'What you want', type: 'text' },
      GEAR,
    ],
    rolls: [
      roll('head', 'Head', 'Reason, skill and patience.', '<='),
      roll('heart', 'Heart', 'Instinct, charm and daring.', '>='),
    ],
    foeFields: ['concept', 'number'],
  });
}

function rollUnder(): GamePreset {
  const names = ['Strength', 'Agility', 'Will'];
  const ask = [withOneOf(names)];
  const throws = [{ id: 'die', formula: '1d20' }];
  return preset('roll-under', {
    name: 'd20 roll under',
    description: 'Roll a d20. At or under your stat, you do it.',
    rules:
      'Share 33 points among your stats.\n\n## Tests\n\nRoll a d20. At or under the stat that fits, you do it.\n\n## Fights\n\nAn attack is a test. A hit takes a d6 of Health, less the target’s Armour. At no Health you are down. A rest brings it back.',
    fields: [CONCEPT, ...stats(names, 3, 18, 10), ...stats(['Armour'], 0, 3, 0), ...HEALTH, GEAR],
    rolls: [
      {
        id: 'test',
        label: 'Test',
        ask,
        throws,
        outcomes: [
          { id: 'success', label: 'You do it', tone: 'good', when: '@die <= @stat' },
          { id: 'failure', label: 'You fail', tone: 'bad' },
        ],
      },
      {
        id: 'attack',
        label: 'Attack',
        ask,
        throws,
        outcomes: [
          {
            id: 'hit',
            label: 'A hit',
            tone: 'good',
            when: '@die <= @stat',
            effects: [{ field: 'health', on: 'target', add: '-max(0, 1d6 - @target.armour)' }],
          },
          { id: 'miss', label: 'A miss', tone: 'bad' },
        ],
      },
    ],
    tokenTrack: 'health',
    down: '@health = 0',
    budget: { points: 33, fields: ids(names) },
  });
}

function againstDifficulty(): GamePreset {
  const names = ['Might', 'Speed', 'Mind'];
  const ask = [withOneOf(names), { ...BONUS, min: -5, max: 5 }];
  const throws = [{ id: 'total', formula: '1d20 + @stat + @bonus' }];
  const wound = (dice: string): OutcomeDefinition['effects'] => [
    { field: 'health', on: 'target', add: `-${dice}` },
  ];
  return preset('d20', {
    name: 'd20 and a bonus against a difficulty',
    description: 'Roll a d20, add a stat, and reach the difficulty that the GM sets.',
    rules:
      'Share 4 points among your stats.\n\n## Checks\n\nRoll a d20 and add the stat that fits. Reach the difficulty: 8 is easy, 12 is fair, 16 is hard and 20 is heroic.\n\n## Fights\n\nTurns go by a d20 and Speed. An attack that reaches the target’s Defence takes a d6 of Health, or two on a 20. At no Health you are down. A rest brings it back.',
    fields: [
      CONCEPT,
      ...stats(names, -2, 5, 0),
      { id: 'defence', label: 'Defence', type: 'derived', formula: '10 + @speed' },
      ...HEALTH,
      GEAR,
    ],
    rolls: [
      {
        id: 'check',
        label: 'Check',
        ask: [...ask, { id: 'difficulty', label: 'Difficulty', min: 1, max: 40, start: 12, gm: true }],
        throws,
        outcomes: [
          { id: 'success', label: 'You do it', tone: 'good', when: '@total >= @difficulty' },
          { id: 'failure', label: 'You fail', tone: 'bad' },
        ],
      },
      {
        id: 'attack',
        label: 'Attack',
        ask,
        throws,
        outcomes: [
          {
            id: 'critical',
            label: 'A telling hit',
            tone: 'good',
            when: 'faces(total, 20) = 1',
            effects: wound('2d6'),
          },
          {
            id: 'hit',
            label: 'A hit',
            tone: 'good',
            when: '@total >= @target.defence',
            effects: wound('1d6'),
          },
          { id: 'miss', label: 'A miss', tone: 'bad' },
        ],
      },
    ],
    tokenTrack: 'health',
    down: '@health = 0',
    initiative: '1d20 + @speed',
    budget: { points: 4, fields: ids(names) },
  });
}

function ladder(): GamePreset {
  const names = ['Body', 'Mind', 'Heart'];
  const invoke = {
    id: 'invoke',
    label: 'Aspects used',
    min: 0,
    max: 3,
    start: 0,
    help: 'Each adds 2, and costs 1 Luck.',
  };
  const ask = [withOneOf(names), invoke];
  const costs = [{ field: 'luck', add: '-@invoke' }];
  const effort = { id: 'effort', label: 'Effort', formula: '4dF + @stat + 2 * @invoke' };
  return preset('ladder', {
    name: 'Four Fate dice and a ladder',
    description: 'Roll four dice of plusses and minuses, add a stat, and see how far up the ladder you get.',
    rules:
      'Share 6 points among your stats, and write down a few aspects: things that are true of you.\n\n## Acting\n\nRoll four Fate dice and add a stat. Spend 1 Luck on an aspect that helps, for 2 more. Luck comes back at each game session.\n\n| Rung | How hard |\n| --- | --- |\n| 0 | Routine |\n| 2 | Tricky |\n| 4 | Daunting |\n| 6 | Unheard of |\n\n## Fights\n\nThe target rolls with Body, and takes the difference as Harm. At 5 Harm they are down.',
    fields: [
      CONCEPT,
      ...stats(names, 0, 4, 1),
      { id: 'aspects', label: 'Aspects', type: 'list' },
      { id: 'luck', label: 'Luck', type: 'track', max: 5, start: 3, refills: ['session'] },
      harm(5),
    ],
    rolls: [
      {
        id: 'act',
        label: 'Act',
        ask: [...ask, { id: 'rung', label: 'Rung to reach', min: 0, max: 8, start: 2, gm: true }],
        costs,
        throws: [effort],
        outcomes: [
          { id: 'critical', label: 'Better than you hoped', tone: 'good', when: '@effort >= @rung + 3' },
          ...threeWays('@effort > @rung', '@effort = @rung'),
        ],
      },
      {
        id: 'attack',
        label: 'Attack',
        ask,
        costs,
        throws: [effort, { id: 'defence', label: 'Defence', formula: '4dF + @target.body' }],
        outcomes: [
          {
            id: 'hit',
            label: 'A hit',
            tone: 'good',
            when: '@effort > @defence',
            effects: [{ field: 'harm', on: 'target', add: '@effort - @defence' }],
          },
          { id: 'tie', label: 'An opening', tone: 'mixed', when: '@effort = @defence' },
          { id: 'miss', label: 'A miss', tone: 'bad' },
        ],
      },
    ],
    tokenTrack: 'harm',
    down: '@harm >= 5',
    foeFields: ['concept', ...ids(names), 'harm'],
    budget: { points: 6, fields: ids(names) },
  });
}

function oneAgainstTwo(): GamePreset {
  const names = ['Nerve', 'Craft', 'Stealth'];
  const ask = [withOneOf(names), { ...BONUS, min: 0 }];
  const throws = [
    { id: 'action', label: 'Action', formula: 'min(10, 1d6 + @stat + @bonus)' },
    { id: 'first', label: 'First test', formula: '1d10' },
    { id: 'second', label: 'Second test', formula: '1d10' },
  ];
  const [both, either] = ['@action > @first and @action > @second', '@action > @first or @action > @second'];
  return preset('one-against-two', {
    name: 'One die against two',
    description: 'Roll a d6 and add a stat, against two d10. Beat both to do it, or one to do it at a cost.',
    rules:
      'Share 6 points among your stats.\n\n## Acting\n\nRoll a d6 and add a stat, for at most 10. Roll two d10 against it. Beat both and you do it. Beat one and there is a cost. Beat neither and it goes wrong.\n\n## Harm\n\nAt 5 Harm you are down. A rest clears it.',
    fields: [
      CONCEPT,
      ...stats(names, 1, 3, 1),
      harm(5),
      { id: 'promises', label: 'Promises', type: 'list' },
      GEAR,
    ],
    rolls: [
      { id: 'act', label: 'Act', ask, throws, outcomes: threeWays(both, either) },
      { id: 'fight', label: 'Fight', ask, throws, outcomes: tradingBlows(both, either) },
    ],
    tokenTrack: 'harm',
    down: '@harm >= 5',
    foeFields: ['concept', 'harm'],
    budget: { points: 6, fields: ids(names) },
  });
}

/** Games to start from, each a family of mechanics. */
export const PRESETS: readonly GamePreset[] = [
  twoDice(),
  pool(),
  oneNumber(),
  rollUnder(),
  againstDifficulty(),
  ladder(),
  oneAgainstTwo(),
  preset('just-dice', {
    name: 'Just dice',
    description: 'A name, notes and a list of turns. Roll any dice, and add rules when you want them.',
    fields: [],
    rolls: [],
  }),
];
