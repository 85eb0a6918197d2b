/** Characters and foes of our own, as stat lines. */
export const READY_MADE: readonly string[] = [
  'Tamsin Quill: Disgraced Mapmaker (4) (Secret Doors), Tavern Brawler (3), Pigeon Fancier (2), Lucky Shots [3]',
  'Brother Aldous: Retired Exorcist (4) (Cellars), Brewer (3), Terrifying Baritone (3)',
  'Nix Farthing: Rooftop Burglar (4) (Chimneys), Card Sharp (3), Innocent Face (2), Lucky Shots [3]',
  'Dame Hesper Vole: Knight Without a Horse (4) (Lost Causes), Etiquette Tutor (3), Light Sleeper (3)',
  'Old Mossop: Hedge Witch (4) (Warts and Curses), Midwife (3), Poacher (2), Lucky Shots [3]',
  'Cosimo Bellwether: Failed Alchemist (4) (Loud Bangs), Opera Duellist (3), Owes Everyone Money (3)',
];

export const BESTIARY: readonly string[] = [
  'Surly Doorman (2)',
  'Swarm of Ink Moths (3)',
  'Mob with Opinions (3)',
  'Territorial Goose (4)',
  'Toll Troll (6)',
  'Press Gang: Cudgels (3), Knows Every Alley (2)',
  'Clockwork Bailiff: Iron Grip (4), Recites the Bylaws (2)',
  'The Drowned Choir: Luring Hymn (4), Cold Hands (3)',
  'Mirror Thief: Wears Your Face (4), Glass Knives (3), Vain (1)',
  'Marquis de Mildew: Poisonous Wit (5), Sword Cane (3), Friends at Court (2)',
  'Bog Grandmother: Old Magic (5), Iron Teeth (4), Bargains (3), Soup (1)',
  'The Bell Wyrm: Deafening Toll (7), Bronze Scales (5), Coils (4), Hoarder’s Pride (2)',
];

/** What Surprise me draws from. */
export const INSPIRATION = {
  names: ['Perpetua', 'Wick', 'Osric', 'Marigold', 'Juniper', 'Fenn', 'Barnaby', 'Isolde', 'Crispin', 'Yara', 'Tobiah', 'Saffi'],
  surnames: ['Crake', 'Underbough', 'Halfpenny', 'the Younger', 'Thistlewood', 'of Nowhere', 'Grimsby', 'Lark', 'Okoro', 'Vane'],
  callings: ['Sky Pirate', 'Grave Robber', 'Runaway Heir', 'Monster Dentist', 'Court Poisoner', 'Lighthouse Keeper', 'Circus Strongarm', 'Ghost Lawyer', 'Rat Catcher', 'Wandering Duellist'],
  talents: ['Knife Thrower', 'Amateur Wizard', 'Forger', 'Bare-Knuckle Boxer', 'Tracker', 'Locksmith', 'Fast Talker', 'Field Surgeon', 'Crack Shot', 'Acrobat'],
  pastimes: ['Beekeeper', 'Pastry Cook', 'Gossip', 'Folk Dancer', 'Stargazer', 'Puppeteer', 'Angler', 'Tea Reader', 'Poet', 'Knitter'],
  quirks: ['Allergic to Lies', 'Owl Impressions', 'Never Lost', 'Oddly Heavy', 'Cries on Cue', 'Friend to Goats', 'Double-Jointed', 'Smells Gold'],
} as const;
