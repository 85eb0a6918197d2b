import { KIND, VERSION, type Definition } from '../definition';

/** Has every kind of field, names that objects inherit, and dice that depend on what may be hidden. */
export const AWKWARD: Definition = {
  kind: KIND,
  version: VERSION,
  name: 'Awkward',
  fields: [
    { id: '__proto__', label: 'Nerve', type: 'number', min: 0, max: 3, start: 1 },
    { id: 'constructor', label: 'Skills', type: 'list', rated: true, min: 0, max: 3 },
    { id: 'toJSON', label: 'Story', type: 'text' },
    { id: 'id', label: 'Build', type: 'choice', options: ['Slight', { label: 'Huge', value: 2 }] },
    { id: 'length', label: 'Guard', type: 'derived', formula: '1 + @id + @__proto__ / 2' },
    { id: 'harm', label: 'Harm', type: 'track', max: '3 + @length', refills: ['rest'] },
    { id: 'valueOf', label: 'Shaken', type: 'checkbox', refills: ['session'] },
    { id: 'coin', label: 'Coin', type: 'number', min: 0, start: 9 },
  ],
  rolls: [
    {
      id: '__proto__',
      label: 'Dare',
      ask: [
        { id: 'skill', label: 'With', among: ['__proto__', 'constructor'] },
        { id: 'toString', label: 'Danger', min: 1, max: 4, start: 2, gm: true },
      ],
      throws: [
        { id: 'effort', formula: '1d8 + (@skill)d4 + 1dF - @valueOf' },
        { id: 'risk', formula: '(@toString)d6kh1' },
        { id: 'margin', formula: '@effort - @risk + 1d4' },
      ],
      outcomes: [
        {
          id: 'constructor',
          label: 'Done',
          tone: 'good',
          when: '@margin > 2',
          effects: [{ field: 'coin', add: '1d4!' }],
        },
        { id: '__proto__', label: 'Shaken', tone: 'bad', effects: [{ field: 'valueOf', add: 1 }] },
      ],
    },
    {
      id: 'constructor',
      label: 'Strike',
      ask: [{ id: 'bribe', label: 'Bribe', min: 0, max: 2 }],
      costs: [{ field: 'coin', add: '-@bribe' }],
      throws: [
        { id: 'blow', when: '@valueOf', formula: '2d10kl1 + @bribe' },
        { id: 'blow', formula: '1d10 + @bribe' },
        { id: 'parry', formula: '(@target.length)d6>=5' },
      ],
      outcomes: [
        {
          id: 'toJSON',
          label: 'A hit',
          when: '@blow > 3 + @parry',
          effects: [
            { field: 'harm', on: 'target', add: '1d4' },
            { field: '__proto__', on: 'target', add: -1 },
          ],
        },
        { id: 'miss', label: 'A miss' },
      ],
    },
  ],
  tokenTrack: 'harm',
  down: '@harm >= 3 + @length',
  initiative: '1d4 + @__proto__',
  budget: { points: 4, fields: ['__proto__', 'constructor'] },
};
