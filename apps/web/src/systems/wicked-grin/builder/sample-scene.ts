import type { SampleScene } from '../../view';

export const sampleScene: SampleScene = {
  title: 'The toll bridge at dusk',
  text: 'You are carrying a wedding cake to the far bank, and the wedding is in an hour. The troll wants the top tier. The goose wants the rest.',
  foes: ['Toll Troll', 'Territorial Goose'],
  cards: [
    {
      kind: 'note',
      title: 'Try this',
      text: '1. Under **Party**, tap a trait, then **Roll**.\n2. **Start a conflict** to take on the troll.\n3. **Invite** a friend, and hand them a character from its sheet.',
    },
    {
      kind: 'note',
      title: 'The old ferry',
      text: 'Moored below the bridge.',
      trait: { name: 'Mostly holes', rating: 3 },
    },
    { kind: 'clock', title: 'The icing melts', clock: { segments: 6, filled: 1 } },
  ],
};
