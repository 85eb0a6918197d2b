import type { GameInfo } from '../../game/system';

export const info: GameInfo = {
  id: 'quick-and-dirty',
  name: '2d6 Quick & Dirty',
  feel: 'Any setting, no preparation. Write down six things about yourself and go. The one to pick for people who have never played.',
  rolls: 'Two dice, and +1 for each trait that helps. Reach 8.',
  primer: [
    'Roll two dice, and add 1 for each of your traits that helps.',
    'Reach 8 and you succeed. Double six always does, and double one never.',
    'In a fight, an attack that beats the defence costs the defender a trait.',
  ],
  credit: { text: 'by Chris Garrison', url: 'http://www.homebrew.net/games/2d6QnD.html' },
};
