import type { Envelope } from './core/envelope';

/** These never draw dice. Some can be undone, but change nothing that a game's `tidy` could roll for. */
export const DICE_FREE: readonly string[] = [
  'card.add',
  'card.copy',
  'card.delete',
  'card.move',
  'card.pin',
  'card.set',
  'card.tick',
  'door.set',
  'drawing.add',
  'drawing.erase',
  'effect.play',
  'effect.stop',
  'fog.fill',
  'fog.paint',
  'light.add',
  'light.remove',
  'light.set',
  'map.forget',
  'map.setGrid',
  'map.setSight',
  'page.create',
  'page.fromCard',
  'page.purge',
  'page.set',
  'page.setAll',
  'page.show',
  'page.write',
  'prompt.seen',
  'recap.write',
  'scene.move',
  'scene.send',
  'scene.setFolder',
  'scene.setSound',
  'scene.show',
  'seat.rename',
  'sound.delete',
  'sound.pause',
  'sound.play',
  'sound.set',
  'stage.write',
  'table.lock',
  'table.rename',
  'token.announce',
  'token.mark',
  'token.move',
  'token.place',
  'token.placeGroup',
  'token.remove',
  'token.resize',
  'token.set',
  'token.setLight',
  'wall.add',
  'wall.move',
  'wall.moveCorner',
  'wall.remove',
  'wall.setKind',
  'wall.split',
];

/**
 * These draw none themselves. But while a fight waits for someone to roll for their place, a change to a sheet or a
 * rule can end the wait, and `tidy` then rolls off any ties.
 */
export const DICE_FREE_ONCE_ORDERED: readonly string[] = [
  'character.add',
  'character.remove',
  'character.set',
  'grim.skill.set',
  'quick-and-dirty.orders',
  'table.set',
  'token.hide',
  'wicked-grin.specialty.set',
];

/** Whether a command is known to draw no dice. A browser has no rulebook to ask, so a test holds this to them. */
export function isDiceFree({ type, text }: Envelope, board: unknown): boolean {
  if (type === 'chat.say') return !String(text).includes('[[');
  const ordering = (board as { turns?: { round: number } | null } | undefined)?.turns?.round === 0;
  return DICE_FREE.includes(type) || (!ordering && DICE_FREE_ONCE_ORDERED.includes(type));
}
