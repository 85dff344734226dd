// One frame of a crowd: it is given things, keeps those in view, and draws them from back to front.
import * as ex from 'excalibur';
import type { Combat } from '../../core/combat/combat.js';
import type { ShotView } from '../../core/combat/projectile.js';
import { Column } from '../../core/combat/unit-columns.js';
import type { Unit } from '../../core/combat/unit.js';
import type { Point } from '../../core/foundation/vocabulary.js';
import { TICK_MS } from '../scene/tick-clock.js';
import { CrowdRenderer, type StampRun } from './crowd-renderer.js';
import type { DrawList } from './draw-list.js';
import { Look } from './look.js';
import type { Silhouettes } from './silhouettes.js';
import { IMAGE_RENDERER, type Pen, Pose, Stamp } from './stamp.js';

/** Fewer sprites than this between two painters are not worth a draw call of their own. */
const SHORTEST_RUN = 32;

/**
 * Called each frame for each thing in view, back to front, with its place in the world between two ticks.
 * It returns a graphic to be drawn there, or draws on `ctx` itself and returns nothing.
 */
export type CrowdPainter<Thing> = (
  thing: Thing,
  x: number,
  y: number,
  ctx: ex.ExcaliburGraphicsContext,
) => ex.Graphic | undefined | void;

/** A painter may change a graphic from one thing to the next, so what it returns is never instanced. */
interface Painting {
  readonly paint: CrowdPainter<never>;
  readonly thing: unknown;
  readonly pose: number;
  readonly anchor: ex.Vector;
}

/** @internal */
export type CrowdList = DrawList<Stamp | Painting>;

type Moving = Point & { readonly previousX?: number; readonly previousY?: number; readonly combatUnit?: Unit };

/** @internal */
export interface FrameSetup {
  readonly ctx: ex.ExcaliburGraphicsContext;
  readonly list: CrowdList;
  readonly silhouettes: Silhouettes;
  readonly anchor: ex.Vector;
  /** With the margin. */
  readonly view: Readonly<Record<'left' | 'right' | 'top' | 'bottom', number>>;
  readonly alpha: number;
  /** For animations. */
  readonly elapsedMs: number;
  readonly token: number;
  readonly flips: boolean;
  /** A fighter flashes if its `hurtTick` is above the first of these, and at most the second. */
  readonly flashFrom: number;
  readonly flashTo: number;
}

/** @internal */
export class CrowdFrame implements Pen {
  readonly ctx: ex.ExcaliburGraphicsContext;
  readonly silhouettes: Silhouettes;
  readonly #setup: FrameSetup;

  constructor(setup: FrameSetup) {
    this.ctx = setup.ctx;
    this.silhouettes = setup.silhouettes;
    this.#setup = setup;
    setup.list.clear();
    setup.silhouettes.beginFrame();
  }

  tick(graphic: ex.Graphic): void {
    if (ex.hasGraphicsTick(graphic)) graphic.tick(this.#setup.elapsedMs, this.#setup.token);
  }

  addPainted<Thing extends Moving>(
    things: Iterable<Thing>,
    paint: CrowdPainter<Thing>,
    unitOf = (thing: Thing): Unit | undefined => thing.combatUnit,
  ): void {
    const { list, anchor } = this.#setup;
    this.#forEachInView(things, (thing, x, y) =>
      list.add({ paint, thing, pose: this.#poseOf(unitOf(thing)), anchor }, x, y, 0),
    );
  }

  /** @param graphicOf Is asked once for each key. */
  addGraphics<Thing extends Moving, Key>(
    things: Iterable<Thing>,
    keyOf: (thing: Thing) => Key,
    graphicOf: (key: Key) => ex.Graphic | undefined,
  ): void {
    const { list, anchor } = this.#setup;
    const lookOf = this.#looksBy(graphicOf, anchor);
    this.#forEachInView(things, (thing, x, y) => {
      const look = lookOf(keyOf(thing));
      if (look) list.add(look.current(this.#poseOf(thing.combatUnit)), x, y, 0);
    });
  }

  /** It reads columns, and touches no unit's objects. */
  addUnits({ table, spawned }: Combat, graphics: ReadonlyMap<string, ex.Graphic>): void {
    const { list, anchor, alpha } = this.#setup;
    const { kind, hp, x, y, previousX, previousY, facingX, hurtTick } = table.views;
    const byNumber = Array.from<ex.Graphic | undefined>({ length: spawned.kinds.size + 1 });
    for (const name of spawned.kinds.keys()) byNumber[spawned.numberOf(name)] = graphics.get(name);
    const looks = byNumber.map((): Look | undefined => undefined);
    for (let row = 0; row < kind.length; row++) {
      const number = kind[row]! | 0;
      const graphic = byNumber[number];
      if (graphic === undefined || hp[row]! <= 0) continue;
      const atX = between(previousX[row]!, x[row]!, alpha);
      const atY = between(previousY[row]!, y[row]!, alpha);
      if (this.#isOutOfView(atX, atY)) continue;
      const look = (looks[number] ??= new Look(graphic, anchor, this));
      list.add(look.staggered(row, this.#pose(facingX[row]!, hurtTick[row]!)), atX, atY, 0);
    }
  }

  addShots(shots: Iterable<ShotView>, graphics: ReadonlyMap<string, ex.Graphic> | CrowdPainter<ShotView>): void {
    const { list, alpha } = this.#setup;
    const anchor = ex.Vector.Half;
    if (typeof graphics === 'function') {
      return this.#forEachInView(shots, (thing, x, y) =>
        list.add({ paint: graphics, thing, pose: Pose.plain, anchor }, x, y, thing.angle),
      );
    }
    const lookOf = this.#looksBy((name: string) => graphics.get(name), anchor);
    this.#forEachInView(shots, ({ name, age, angle }, x, y) => {
      const stamp = lookOf(name)?.aged(Math.max(0, age - 1 + alpha) * TICK_MS);
      if (stamp) list.add(stamp, x, y, angle);
    });
  }

  draw(): void {
    const { ctx, list } = this.#setup;
    list.sort();
    const { order, items, count } = list;
    const instancing = CrowdRenderer.install(ctx) ? ctx : undefined;
    const isInstanced = (item: unknown) => item instanceof Stamp && item.quads !== null;
    for (let from = 0; from < count; ) {
      let to = from;
      while (instancing && to < count && isInstanced(items[order[to]!])) to++;
      if (to - from >= SHORTEST_RUN) instancing!.draw(IMAGE_RENDERER, { list, from, to } satisfies StampRun);
      else for (; from < to; from++) this.#drawAlone(order[from]!);
      if (to < count) this.#drawAlone(order[to]!);
      from = to + 1;
    }
  }

  #drawAlone(index: number): void {
    const { list } = this.#setup;
    const [item, x, y, angle] = [list.items[index]!, list.x[index]!, list.y[index]!, list.angle[index]!];
    if (item instanceof Stamp) return item.draw(x, y, angle);
    const { paint, thing, anchor, pose } = item;
    const graphic = paint(thing as never, x, y, this.ctx);
    if (!graphic) return;
    this.tick(graphic);
    new Stamp(graphic, anchor, pose, this).draw(x, y, angle);
  }

  #looksBy<Key>(graphicOf: (key: Key) => ex.Graphic | undefined, anchor: ex.Vector): (key: Key) => Look | null {
    const looks = new Map<Key, Look | null>();
    return (key) => {
      const known = looks.get(key);
      if (known !== undefined) return known;
      const graphic = graphicOf(key);
      const look = graphic ? new Look(graphic, anchor, this) : null;
      looks.set(key, look);
      return look;
    };
  }

  #forEachInView<Thing extends Moving>(
    things: Iterable<Thing>,
    visit: (thing: Thing, x: number, y: number) => void,
  ): void {
    const { alpha } = this.#setup;
    for (const thing of things) {
      const x = between(thing.previousX ?? thing.x, thing.x, alpha);
      const y = between(thing.previousY ?? thing.y, thing.y, alpha);
      if (!this.#isOutOfView(x, y)) visit(thing, x, y);
    }
  }

  #isOutOfView(x: number, y: number): boolean {
    const { left, right, top, bottom } = this.#setup.view;
    return x < left || x > right || y < top || y > bottom;
  }

  #poseOf(unit: Unit | undefined): number {
    return unit ? this.#pose(unit.get(Column.facingX), unit.get(Column.hurtTick)) : Pose.plain;
  }

  #pose(facingX: number, hurtTick: number): number {
    const { flips, flashFrom, flashTo } = this.#setup;
    // Facing straight up or down, its x is 0 only to within rounding.
    const mirrored = flips && facingX < -1e-9 ? Pose.mirrored : Pose.plain;
    return hurtTick > flashFrom && hurtTick <= flashTo ? mirrored | Pose.flashing : mirrored;
  }
}

const between = (from: number, to: number, alpha: number) => (1 - alpha) * from + to * alpha;
