import type { Attachment } from 'svelte/attachments';

export const CHARACTER_DRAG = 'application/x-offcuff-character';

/** Lets an element be dragged onto the map, where it becomes a character's token. */
export function dragToMap(characterId: string): Attachment<HTMLElement> {
  return (element) => {
    element.draggable = true;
    element.ondragstart = ({ dataTransfer }): void => dataTransfer?.setData(CHARACTER_DRAG, characterId);
    return () => (element.draggable = false);
  };
}
