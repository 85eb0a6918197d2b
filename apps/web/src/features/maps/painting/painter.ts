import {
  boxAround,
  type Door,
  type Drawing,
  type Fog,
  type Mask,
  type SceneMap,
  type Wall,
} from '@offcuff/table';
import { dequal } from 'dequal';
import type { Context } from 'konva/lib/Context';
import Konva from 'konva/lib/Core';
import { Group } from 'konva/lib/Group';
import { Layer } from 'konva/lib/Layer';
import type { Node } from 'konva/lib/Node';
import { Shape } from 'konva/lib/Shape';
import { Image } from 'konva/lib/shapes/Image';
import { Stage } from 'konva/lib/Stage';
import type { Framing } from '../camera.svelte';
import { paintGrid, paintPicture } from './background';
import { Bitmaps } from './bitmaps';
import { paintDoorIcons, paintWalls } from './doors';
import { drawingNode } from './drawing-node';
import { fogPicture } from './fog';
import type { Palette } from './palette';
import { Picture, type FetchSquare } from './picture';
import { SightPicture, paintSightOutline, type Vision } from './sight';
import { overlap } from './tiles';
import { TokenLabels, paintToken, type PaintedToken } from './tokens';

/** All that is on a map and not moving. */
export interface StaticLayer {
  map: SceneMap;
  palette: Palette;
  /** The grid is being lined up, so it is drawn boldly. */
  aligning: boolean;
  fog: Fog | undefined;
  /** The GM sees through the fog. */
  seeThrough: boolean;
  /** One's own drawings show above the fog, and everyone else's lie under it. */
  drawings: { under: Drawing[]; over: Drawing[] };
  tokens: PaintedToken[];
  /** The part of the picture that this person is sent, or nothing if that is all of it. */
  shown: Mask | undefined;
  vision: Vision | undefined;
  /** Only a blank sheet has these drawn. */
  walls: readonly Omit<Wall, 'id'>[];
  doors: readonly Door[];
}

/** How a map's images are fetched. */
export interface ImageSources {
  image: (imageId: string) => Promise<Blob | undefined>;
  square: FetchSquare;
}

/** Konva nodes by id, each made again only when its key changes. */
class NodeSet<Made extends Node> {
  private nodes = new Map<string, { key: string; node: Made }>();
  private previous = this.nodes;

  /** Nodes that `use` does not ask for are destroyed. */
  renew(use: (nodeFor: (id: string, key: string, make: () => Made) => Made) => void): void {
    this.previous = this.nodes;
    this.nodes = new Map();
    use((id, key, make) => {
      const old = this.previous.get(id);
      const kept = old?.key === key ? old : { key, node: make() };
      if (kept === old) this.previous.delete(id);
      this.nodes.set(id, kept);
      return kept.node;
    });
    for (const { node } of this.previous.values()) node.destroy();
  }
}

/** A player remembers a prop along with its ground, so it is as dim as that is. */
function isShaded({ appearance }: PaintedToken, vision: Vision | undefined): boolean {
  return vision?.ground !== undefined && appearance.side === null && appearance.portrait !== null;
}

const GM_FOG = 0.6;
const FAINT_GRID = 'rgb(128 112 90 / 70%)';
const BOLD_GRID = '#ff2d95';

Konva.autoDrawEnabled = false;
Konva.pixelRatio = Math.min(devicePixelRatio, 2);

/** Draws a map with Konva on two canvases: one for what is not moving, and one for tokens that are being dragged. */
export class Painter {
  private readonly stage: Stage;
  private readonly staticCanvas = new Layer({ listening: false });
  private readonly liftedCanvas = new Layer({ listening: false });
  private picture: Picture | undefined;
  private readonly sight = new SightPicture();
  private readonly portraits: Bitmaps;
  private readonly fog = new Image({ image: undefined, perfectDrawEnabled: false });
  private readonly drawings = { under: new Group(), over: new Group() };
  private readonly drawingNodes = new NodeSet<Shape | Group>();
  private labels: TokenLabels | undefined;
  private lifted: readonly PaintedToken[] = [];
  private painted: { staticLayer: StaticLayer; framing: Framing } | undefined;

  constructor(
    container: HTMLDivElement,
    private readonly sources: ImageSources,
    private readonly onstale: () => void,
  ) {
    this.portraits = new Bitmaps(sources.image, onstale);
    this.stage = new Stage({ container, listening: false }).add(this.staticCanvas, this.liftedCanvas);
    const picture = new Shape({
      sceneFunc: (context): void => {
        if (!this.painted) return;
        const { map, shown, palette, aligning } = this.painted.staticLayer;
        paintPicture(context, map, shown, this.painted.framing, this.picture, palette);
        if (aligning || map.grid.drawn)
          paintGrid(context, map, this.painted.framing, aligning ? BOLD_GRID : FAINT_GRID);
      },
    });
    const standing = new Shape({
      sceneFunc: (context): void => {
        if (!this.painted) return;
        const { doors, map, palette, tokens, vision } = this.painted.staticLayer;
        this.paintTokens(
          context,
          tokens.filter((token) => !isShaded(token, vision)),
        );
        this.labels?.paint(context);
        paintDoorIcons(context, doors, map.grid.size, this.painted.framing, palette);
      },
    });
    const sight = new Shape({ sceneFunc: (context): void => this.paintSight(context) });
    this.staticCanvas.add(picture, this.drawings.under, sight, this.fog, this.drawings.over, standing);
    this.liftedCanvas.add(
      new Shape({ sceneFunc: (context): void => this.paintTokens(context, this.lifted) }),
    );
  }

  /** Sizes the canvases to `framing`, and draws all of it. */
  paintStatic(staticLayer: StaticLayer, framing: Framing): void {
    const before = this.painted?.staticLayer;
    const { x, y, scale } = framing;
    const size = { width: Math.round(framing.width * scale), height: Math.round(framing.height * scale) };
    if (size.width !== this.stage.width() || size.height !== this.stage.height()) {
      // Konva redraws when it is resized, so the old picture is cleared first to make that cheap.
      this.painted = undefined;
      this.stage.size(size);
    }
    this.painted = { staticLayer, framing };
    this.stage.scale({ x: scale, y: scale }).position({ x: -x * scale, y: -y * scale });
    if (staticLayer.fog !== before?.fog || staticLayer.map !== before?.map) this.layFog(staticLayer);
    if (staticLayer.map !== before?.map) this.layPicture(staticLayer);
    if (staticLayer !== before) this.layDrawings(staticLayer);
    this.fog.opacity(staticLayer.seeThrough ? GM_FOG : 1);
    if (staticLayer !== before || scale !== this.labels?.scale)
      this.labels = new TokenLabels(staticLayer.tokens, staticLayer.map, scale);
    this.staticCanvas.drawScene();
  }

  paintLifted(tokens: readonly PaintedToken[]): void {
    this.lifted = tokens;
    // A hidden canvas costs nothing to move.
    this.liftedCanvas.visible(tokens.length > 0);
    if (tokens.length > 0) this.liftedCanvas.drawScene();
  }

  destroy(): void {
    this.stage.destroy();
    this.picture?.close();
    this.sight.close();
    this.portraits.close();
  }

  private layPicture({ map: { tiling } }: StaticLayer): void {
    if (dequal(tiling, this.picture?.tiling)) return;
    this.picture?.close();
    this.picture = tiling ? new Picture(tiling, this.sources.square, this.onstale) : undefined;
  }

  private paintSight(context: Context): void {
    if (!this.painted) return;
    const { map, walls, doors, tokens, vision, seeThrough, palette } = this.painted.staticLayer;
    if (!map.tiling) paintWalls(context, walls, doors, map.grid.size, palette);
    if (!vision) return;
    const { scale } = this.painted.framing;
    this.paintTokens(
      context,
      tokens.filter((token) => isShaded(token, vision)),
    );
    this.sight.paint(context, vision, scale, palette('--fog'));
    if (seeThrough) paintSightOutline(context, vision, scale, palette('--mixed'));
  }

  private layFog({ fog, map, palette }: StaticLayer): void {
    const isClear = !fog || (!fog.filled && fog.patches.length === 0);
    this.fog.image(isClear ? undefined : fogPicture(fog, map, palette('--fog')));
    this.fog.size({ width: map.width, height: map.height });
  }

  private layDrawings({ drawings, palette }: StaticLayer): void {
    this.drawingNodes.renew((nodeFor) => {
      const lay = (group: Group, list: Drawing[]): void => {
        group.removeChildren();
        for (const drawing of list) {
          const key = JSON.stringify(drawing.parts ?? drawing.mark.points[0]);
          group.add(nodeFor(drawing.id, key, () => drawingNode(drawing, palette)));
        }
      };
      lay(this.drawings.under, drawings.under);
      lay(this.drawings.over, drawings.over);
    });
  }

  private paintTokens(context: Context, tokens: readonly PaintedToken[]): void {
    if (!this.painted) return;
    const { staticLayer, framing } = this.painted;
    for (const token of tokens) {
      if (!overlap(boxAround([token], token.width), framing)) continue;
      const { portrait } = token.appearance;
      const picture = portrait === null ? undefined : this.portraits.get(portrait);
      paintToken(context, token, picture, staticLayer.palette);
    }
  }
}
