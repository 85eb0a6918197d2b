import type { GameInfo } from '../../game/system';

export const info: GameInfo = {
  id: 'grim',
  name: 'GRIM',
  feel: 'Ordinary people in a dark world, where the danger is running out: of supplies, of nerve, of time.',
  rolls: 'Two dice plus a skill, against a difficulty. Push a failure, at a price.',
  primer: [
    'Roll two dice and add a skill. Beat the difficulty, usually 7. Equal fails.',
    'You can push a failed roll to try again. It exhausts you, and after that it costs Resolve.',
    'Harm comes off Resolve, and then leaves trauma. Time fills the Fate Pool, and a full pool wears everyone down.',
  ],
  credit: { text: 'an unfinished draft whose author is not named in it' },
};
