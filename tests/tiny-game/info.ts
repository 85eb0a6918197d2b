import type { GameInfo, OptionSpecs } from '@offcuff/rules';

export const info: GameInfo = {
  id: 'candle',
  name: 'Candle',
  feel: 'The smallest game that proves docs/adding-a-game.md.',
  rolls: 'A d20 against the dark.',
  primer: [
    'Roll a d20, and add Nerve if you are bold.',
    'Beat the dark, or a candle goes out.',
    'With no candles, you are lost.',
  ],
  credit: { text: 'a test of our own' },
};

export const OPTIONS: OptionSpecs = {
  candles: {
    kind: 'number',
    initial: 3,
    lowest: 1,
    highest: 9,
    label: 'Candles',
    help: 'How many each character starts with.',
  },
};
