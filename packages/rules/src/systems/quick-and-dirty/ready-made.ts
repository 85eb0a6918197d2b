import type { Blueprint } from '../../game/play';
import type { QuickAndDirty } from './game';

/** A trait is its name, with any extra plusses after it. */
function blueprint(
  name: string,
  role: string,
  traits: string[],
  weaknesses: string[] = [],
): Blueprint<QuickAndDirty> {
  const planned = traits.map((trait) => ({
    name: trait.replace(/ \+\d$/, ''),
    plus: Number(/\+(\d)$/.exec(trait)?.[1] ?? 1),
    item: false,
  }));
  return { name, pronouns: '', plan: { class: role, traits: planned, weaknesses } };
}

export const READY_MADE = [
  blueprint(
    'Big Dolores',
    'Pirate Cook',
    ['Strong +2', 'Cleaver Work', 'Sea Legs', 'Loud', 'Feeds Anyone'],
    ['Cannot swim'],
  ),
  blueprint(
    'Wren Adeyemi',
    'Field Medic',
    ['First Aid +2', 'Steady Hands', 'Calm Voice', 'Runs Far', 'Reads People'],
    ['Will not leave anyone behind'],
  ),
  blueprint(
    'Silas Crow',
    'Cat Burglar',
    ['Quiet +2', 'Climber', 'Locks', 'Quick', 'Good Liar'],
    ['Has to sign his work'],
  ),
  blueprint(
    'Professor Imke',
    'Tinkering Scholar',
    ['Well Read +2', 'Repairs +2', 'Languages', 'Stubborn'],
    ['Lost without spectacles'],
  ),
  blueprint(
    'Tor Halvard',
    'Retired Soldier',
    ['Swordplay +2', 'Tough +2', 'Tactics', 'Old Friends'],
    ['Bad knee', 'Tells long stories'],
  ),
  blueprint(
    'Pim',
    'Street Magician',
    ['Sleight of Hand +2', 'Charming', 'Nimble', 'Knows the Town', 'Lucky'],
    ['Owes money everywhere'],
  ),
];

/** Minions have one or two traits, rivals three or four, and bosses six. */
export const BESTIARY = [
  blueprint('Hired Goon', 'Minion', ['Burly']),
  blueprint('Guard Dog', 'Minion', ['Quick', 'Teeth']),
  blueprint('Shambler', 'Minion', ['Feels No Pain']),
  blueprint('Security Drone', 'Minion', ['Hovers', 'Stun Gun']),
  blueprint('Heckler', 'Minion', ['Loud', 'Shameless']),
  blueprint('Bounty Hunter', 'Rival', ['Wary', 'Crack Shot', 'Tracker', 'Patient']),
  blueprint('Park Chess Hustler', 'Rival', ['Sees Ahead', 'Fast Hands', 'Needling Chatter']),
  blueprint('Crooked Magistrate', 'Rival', ['Knows the Law', 'Booming Voice', 'Friends in Power']),
  blueprint('Cave Bear', 'Rival', ['Thick Hide', 'Claws', 'Huge', 'Keen Nose']),
  blueprint('Captain Verdigris', 'Boss', [
    'Fencing',
    'Cunning',
    'Loyal Crew',
    'Pistols',
    'Sea Legs',
    'Flair',
  ]),
  blueprint('The Hollow King', 'Boss', [
    'Ancient Armour',
    'Dread',
    'Sorcery',
    'Tireless',
    'Greatsword',
    'Long Memory',
  ]),
  blueprint('Mother Engine', 'Boss', [
    'Steel Plates',
    'Many Arms',
    'Cold Logic',
    'Steam Jets',
    'Sees Everything',
    'Self-Repair',
  ]),
];

/** The lists that the builder's "Surprise me" button picks from. */
export const INSPIRATION = {
  names: [
    'Ada Brandt',
    'Milo Reyes',
    'June Okafor',
    'Anselm',
    'Priya Stone',
    'Dutch',
    'Noor Haddad',
    'Teague',
    'Lotte',
    'Kenji Marsh',
  ],
  aspects: ['Space', 'Runaway', 'Gentleman', 'Swamp', 'Teenage', 'Undercover', 'Wandering', 'Disgraced'],
  callings: ['Detective', 'Mechanic', 'Knight', 'Smuggler', 'Reporter', 'Witch', 'Pilot', 'Doctor'],
  traits: [
    'Strong',
    'Quick',
    'Tough',
    'Clever',
    'Charming',
    'Sneaky',
    'Sharp Eyes',
    'Brawler',
    'Good Shot',
    'First Aid',
    'Handy',
    'Brave',
    'Good Liar',
    'Well Read',
    'Driver',
    'Climber',
    'Lucky',
    'Patient',
    'Knows People',
    'Animal Friend',
    'Acrobat',
    'Scary',
  ],
  weaknesses: [
    'Afraid of heights',
    'Cannot keep a secret',
    'Always hungry',
    'Trusts everyone',
    'Sneezes when nervous',
    'Never backs down',
  ],
} as const;
