/** Words that people bring from other games, beside those that the rules use for the same thing. */
export const SYNONYMS: readonly (readonly string[])[] = [
  ['damage', 'harm', 'hurt', 'wound', 'injury', 'health', 'hp'],
  ['fight', 'combat', 'conflict', 'battle', 'attack'],
  ['initiative', 'order', 'turn'],
  ['heal', 'recover', 'recovery', 'restore', 'cure'],
  ['death', 'dead', 'dying', 'kill', 'beaten', 'defeat'],
  ['level', 'experience', 'xp', 'advance', 'advancement', 'improve'],
  ['money', 'gold', 'loot', 'coin', 'treasure'],
  ['enemy', 'npc', 'foe', 'monster', 'creature'],
  ['weapon', 'armour', 'inventory', 'gear', 'equipment', 'item'],
  ['assist', 'aid', 'help', 'team'],
  ['skill', 'stat', 'attribute', 'ability', 'trait'],
  ['pet', 'companion', 'sidekick'],
  ['reaction', 'mood', 'attitude', 'temperament'],
  ['flee', 'surrender', 'retreat', 'concede'],
];
