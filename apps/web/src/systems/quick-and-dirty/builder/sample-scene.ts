import type { SampleScene } from '../../view';

export const sampleScene: SampleScene = {
  title: 'Warehouse nine, ten to midnight',
  text: 'Your friend is in one of these crates, and the crates go on the night boat. A man with a torch is walking the rows. His dog has stopped walking.',
  foes: ['Hired Goon', 'Guard Dog'],
  cards: [
    {
      kind: 'note',
      title: 'Try this',
      text: '1. Under **Party**, tap the traits that help, then **Roll**.\n2. **Start a combat** when the dog barks.\n3. **Invite** a friend, and hand them a character from its sheet.',
    },
    { kind: 'clock', title: 'The boat sails', clock: { segments: 4, filled: 1 } },
  ],
};
