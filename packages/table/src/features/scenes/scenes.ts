import {
  LIMITS,
  defineCommand,
  defineEntry,
  idField,
  nameField,
  listed,
  listField,
  refuse,
  textField,
  type Viewer,
} from '@offcuff/rules';
import * as z from 'zod';
import type { TablePlay } from '../../core/play';
import type { Records } from '../../core/records';
import {
  SPECTATOR,
  actorOf,
  onlookers,
  sceneShownTo,
  seatRecord,
  whereaboutsId,
  whereaboutsRecord,
} from '../../core/table';
import { announce, noteRewriting } from './card-lines';
import { keepHandouts, rescueHandouts } from './handouts';
import { cardRecord, sceneRecord, storedText, type Scene } from './records';

export function requireRoomForScene(records: Records): void {
  if (records.all(sceneRecord).length >= LIMITS.stage.scenes)
    refuse(`A table can hold ${LIMITS.stage.scenes} scenes. Delete one first.`, 'limit');
}

export const sceneEntry = defineEntry({
  kind: 'scene',
  /** `foes` names those who were in plain sight there. */
  schema: z.object({ title: z.string(), foes: z.array(z.string()).optional() }),
  beats: ({ title, foes = [] }) => [
    { kind: 'scene', text: title },
    ...foes.map((text) => ({ kind: 'meeting' as const, text })),
  ],
  text: ({ title }) => `New scene: ${title}`,
});

/** How the line ends that says no scene is showing. A recap looks for it. */
export const STAGE_CLEARED = 'cleared the stage.';

/** Tells those who have just come into a scene, or with null into none. */
function welcome(play: TablePlay, sceneId: string | null, only: (viewer: Viewer) => boolean): void {
  if (sceneId === null) {
    play.note(`${play.actor.name} ${STAGE_CLEARED}`, {
      readers: 'stage',
      only,
      beats: [{ kind: 'scene', text: '' }],
    });
    return;
  }
  const foes = play
    .characters()
    .filter(
      (one) =>
        one.sceneId === sceneId &&
        one.status === 'active' &&
        !one.hidden &&
        !play.game.system.characters.isDown(one, play.options) &&
        !play.game.features.some((feature) => feature.conceals?.(play, one.id, sceneId)),
    )
    .map(({ name }) => name)
    .slice(0, LIMITS.listItems);
  const { title } = play.records.get(sceneRecord, sceneId);
  play.log(sceneEntry, { title, ...(foes.length > 0 && { foes }) }, { readers: 'stage', only });
  // A handout that was made ready beforehand is handed out now.
  for (const card of play.records.inScene(cardRecord, sceneId))
    if (card.kind === 'handout') announce(play, card, only);
}

function namesOf(play: TablePlay, viewers: readonly Viewer[]): string {
  return listed(
    viewers.map(({ seatId }) => play.records.find(seatRecord, seatId ?? '')?.name ?? 'the spectators'),
  );
}

/** Those who were sent elsewhere stay there. Any who were sent to this scene are with the table again. */
function setTableScene(play: TablePlay, sceneId: string | null): void {
  const apart = play.records.all(whereaboutsRecord);
  const follows = ({ seatId }: Viewer): boolean => !apart.some((one) => one.seatId === seatId);
  keepHandouts(play, onlookers(play.records).filter(follows));
  play.editTable({ shownSceneId: sceneId });
  for (const one of apart) if (one.sceneId === sceneId) play.records.remove(one.id);
  welcome(play, sceneId, follows);
  // The GM reads every group's lines, so nothing else would say that this one missed someone.
  const missed = onlookers(play.records).filter((one) => sceneShownTo(one, play.records) !== sceneId);
  if (sceneId !== null && missed.length > 0)
    play.note(`${play.actor.name} showed it to everyone but ${namesOf(play, missed)}.`, { readers: 'gm' });
}

/** Sends viewers to a scene, or with null back to the table's. Returns those who were not there already. */
function send(play: TablePlay, viewers: readonly Viewer[], wanted: string | null): Viewer[] {
  const { shownSceneId } = play.table;
  const sceneId = wanted ?? shownSceneId;
  const moving = viewers.filter((viewer) => sceneShownTo(viewer, play.records) !== sceneId);
  keepHandouts(play, moving);
  for (const { seatId } of viewers) {
    const id = whereaboutsId(seatId);
    if (sceneId === null || sceneId === shownSceneId) play.records.remove(id);
    else play.records.put(whereaboutsRecord, { id, type: 'whereabouts', seatId, sceneId });
  }
  if (moving.length > 0) welcome(play, sceneId, ({ seatId }) => moving.some((one) => one.seatId === seatId));
  return moving;
}

export function newScene(play: TablePlay, title: string, text = '', id?: string): Scene {
  requireRoomForScene(play.records);
  const scene: Scene = {
    id: id ?? play.newId(),
    type: 'scene',
    since: play.seq,
    title,
    text,
    picture: null,
    versions: [],
  };
  play.records.put(sceneRecord, scene);
  return scene;
}

export const createScene = defineCommand({
  type: 'scene.create',
  summary: 'Start a scene, which only the GM sees until it is shown.',
  who: 'gm',
  input: z.object({ title: nameField('A title'), text: textField('A description', LIMITS.note).default('') }),
  run(play: TablePlay, { title, text }) {
    newScene(play, title, storedText(play, text));
  },
});

export const showScene = defineCommand({
  type: 'scene.show',
  summary: 'Show a scene to the table, or with null clear the stage.',
  who: 'gm',
  undo: 'action',
  input: z.object({ sceneId: idField().nullable() }),
  run(play: TablePlay, { sceneId }) {
    if (sceneId !== null) play.records.get(sceneRecord, sceneId);
    if (play.table.shownSceneId !== sceneId) setTableScene(play, sceneId);
  },
});

export const sendToScene = defineCommand({
  type: 'scene.send',
  summary: 'Send some players, or the spectators, to a scene of their own, or with null back to the table’s.',
  who: 'gm',
  undo: 'action',
  input: z.object({
    sceneId: idField().nullable(),
    seatIds: listField('players', idField()).default([]),
    spectators: z.boolean().default(false),
  }),
  run(play: TablePlay, { sceneId, seatIds, spectators }) {
    const where =
      sceneId === null ? 'back to the table’s scene' : `to ${play.records.get(sceneRecord, sceneId).title}`;
    const seats = [...new Set(seatIds)].map((id) => play.records.get(seatRecord, id));
    for (const { name, role } of seats)
      if (role === 'gm') refuse(`${name} is a GM, and can open any scene.`, 'invalid');
    if (seats.length === 0 && !spectators) refuse('Choose whom to send.', 'invalid');
    const moved = send(play, [...seats.map(actorOf), ...(spectators ? [SPECTATOR] : [])], sceneId);
    if (moved.length > 0)
      play.note(`${play.actor.name} sent ${namesOf(play, moved)} ${where}.`, { readers: 'gm' });
  },
});

export const setScenePicture = defineCommand({
  type: 'scene.setPicture',
  summary: 'Give a scene an uploaded picture, or with null take it away.',
  who: 'gm',
  undo: 'edit',
  input: z.object({ sceneId: idField(), picture: idField().nullable() }),
  run(play: TablePlay, { sceneId, picture }) {
    const before = play.records.get(sceneRecord, sceneId);
    const after = { ...before, picture };
    play.records.put(sceneRecord, after);
    noteRewriting(play, before, after);
  },
});

export const deleteScene = defineCommand({
  type: 'scene.delete',
  summary:
    'Delete a scene with its cards, its map and its foes. Players keep the handouts that they were given.',
  who: 'gm',
  undo: 'action',
  input: z.object({ sceneId: idField() }),
  run(play: TablePlay, { sceneId }) {
    const { title } = play.records.get(sceneRecord, sceneId);
    if (play.table.shownSceneId === sceneId) setTableScene(play, null);
    send(
      play,
      onlookers(play.records).filter((one) => sceneShownTo(one, play.records) === sceneId),
      null,
    );
    rescueHandouts(play, sceneId);
    play.removeParts(sceneId);
    play.records.remove(sceneId);
    play.note(`${play.actor.name} deleted the scene ${title}.`, { readers: 'gm' });
  },
});
