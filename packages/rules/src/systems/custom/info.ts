import type { GameInfo } from '../../game/system';

export const info: GameInfo = {
  id: 'custom',
  name: 'Another game',
  feel: 'Start from a familiar way of rolling and make it your own, or open a game that someone sent you.',
  rolls: 'Whatever dice you like, with exact odds.',
  primer: [
    'Say what your character does.',
    'When it could go wrong, tap a roll on your sheet.',
    'The table rolls the dice, and says how it went.',
  ],
  credit: { text: 'defined by its GM' },
};
