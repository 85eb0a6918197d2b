import type { GameInfo } from '../../game/system';

export const info: GameInfo = {
  id: 'wicked-grin',
  name: 'Wicked Grin',
  feel: 'Swashbuckling and a little silly. You are whatever you write down: Retired Smuggler, Choir Soloist, Bad Liar.',
  rolls: 'A handful of dice per trait. Count the hits.',
  primer: [
    'Pick the trait that fits and roll its dice. Each 4, 5 or 6 is a hit.',
    'One hit works at a cost, two is a full success, three is a critical.',
    'Against an opponent, more hits wins. In a fight the loser’s trait wears down.',
  ],
  credit: { text: 'by dozens, descended from Risus', url: 'https://dozens.itch.io/wickedgrin' },
};
