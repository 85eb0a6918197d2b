import { attempt } from '@offcuff/rules';
import {
  FloorPlan,
  mapId,
  segmentsOf,
  wallsId,
  type Door,
  type TableIntent,
  type Walls,
} from '@offcuff/table';
import { edit, type Change, type Predictors, type Seen } from '../../../state/predictions';
import { drop } from '../../../state/predictors';

const UNSAVED_ID = 'unsaved:';

/** Whether the server has made this wall, door or light. Until then, no command can name it. */
export function isSaved({ id }: { id: string }): boolean {
  return !id.startsWith(UNSAVED_ID);
}

/** Runs the server's own edit. One that it would refuse changes nothing. */
function planned<Command extends { id: string; sceneId: string }>(
  work: (plan: FloorPlan, command: Command) => unknown,
): (command: Command, seen: Seen) => Change[] {
  return (command, seen) => {
    const { id, sceneId } = command;
    const map = seen.find('map', mapId(sceneId));
    if (!map) return [];
    const blank: Walls = {
      id: wallsId(sceneId),
      type: 'walls',
      sceneId,
      walls: [],
      furniture: [],
      lights: [],
    };
    const doors = seen.inScene(sceneId).filter((record): record is Door => record.type === 'door');
    let count = 0;
    const plan = new FloorPlan(
      map,
      seen.find('walls', blank.id) ?? blank,
      doors,
      () => `${UNSAVED_ID}${id}:${count++}`,
    );
    if (attempt(() => work(plan, command)).refusal) return [];

    const [before, keptIds] = [new Set(doors), new Set(plan.doors.map((door) => door.id))];
    return [
      edit('walls', blank.id, () => ({ walls: plan.walls, lights: plan.lights }), blank),
      ...doors.filter((door) => !keptIds.has(door.id)).map((door) => drop(door.id)),
      ...plan.doors.filter((door) => !before.has(door)).map((door): Change => [door.id, (): Door => door]),
    ];
  };
}

export const WALL_PREDICTORS: Predictors<TableIntent> = {
  'wall.add': planned((plan, { kind = 'wall', points }) => plan.add(kind, segmentsOf(points))),
  'wall.setKind': planned((plan, { wallIds, kind }) => plan.setKind(wallIds, kind)),
  'wall.move': planned((plan, { wallIds, by }) => plan.move(wallIds, by)),
  'wall.moveCorner': planned((plan, { from, to }) => plan.moveCorner(from, to)),
  'wall.split': planned((plan, { wallId, at }) => plan.split(wallId, at)),
  'wall.remove': planned((plan, { wallIds }) => plan.remove(wallIds)),
  'light.add': planned((plan, light) => plan.addLight(light)),
  'light.set': planned((plan, light) => plan.setLight(light.lightId, light)),
  'light.remove': planned((plan, { lightId }) => plan.removeLight(lightId)),
};
