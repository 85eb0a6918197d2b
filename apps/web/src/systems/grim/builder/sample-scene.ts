import type { SampleScene } from '../../view';

export const sampleScene: SampleScene = {
  title: 'The charcoal burners’ camp',
  text: 'The kilns are still warm, the bread is on the table, and nobody is here. Ash has fallen over every track but one, which goes round the camp twice and does not leave.',
  foes: ['Ash Wolf', 'Road Bandit'],
  cards: [
    {
      kind: 'note',
      title: 'Try this',
      text: '1. Under **Party**, tap a skill, then **Roll**.\n2. Let **Time pass** until the Fate Pool is full.\n3. **Start a fight**, or **Invite** a friend.',
    },
    { kind: 'clock', title: 'Nightfall', clock: { segments: 6, filled: 2 } },
  ],
};
