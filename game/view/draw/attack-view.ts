import {
  type AttackConfig,
  type AttackView,
  type EnemyBase,
  type Player,
  type Point,
  type ProjectileConfig,
  TICK_RATE,
} from 'excalibur-scabbard';
import { grainOf, type Motion, reachOf, Sweep } from '../art/effects/sweep.js';
import {
  CUT_FRAMES,
  FADE_FRAMES,
  FILL_FRAMES,
  paintThreatEdge,
  paintThreatFill,
  paintTrail,
} from '../art/effects/swings.js';
import type { Layout } from '../art/rooms/layout.js';
import { onceFrame, type Sprite } from '../art/sprite.js';
import { Cache } from '../paint/cache.js';
import { clamp } from '../paint/noise.js';
import { bane, crimson, flame, INK, rose, wax } from '../paint/palette.js';
import type { Brush } from './brush.js';
import type { Frame } from './frame.js';

const FADE_TICKS = 8;
const LONGEST_LINE = 420;
/** With more shots than this in a fan, each line is only a stub, or the lines would hide the room. */
const MOST_FULL_LINES = 5;
const STUB = 78;

/** How far a straight path runs before it is stopped. */
function clearRun(layout: Layout, from: Point, angle: number, longest: number, stops: 'isWall' | 'isSolid'): number {
  const [dx, dy] = [Math.cos(angle) / layout.size, Math.sin(angle) / layout.size];
  for (let run = 0; run < longest; run += 2) {
    if (layout[stops](Math.floor(from.x / layout.size + dx * run), Math.floor(from.y / layout.size + dy * run)))
      return run;
  }
  return longest;
}

/** The ground that a whole attack threatens. */
export const motionOf = ({ boxes, arc, lunge, activeTicks }: AttackConfig): Motion => ({
  boxes,
  arc,
  travel: (lunge * activeTicks) / TICK_RATE,
});

/** A trap's or a barrel's share for the foes needs no warning. */
export const sparesKnight = ({ teams }: ProjectileConfig): boolean => teams !== undefined && !teams.includes('player');

const zoneMotion = ({ radius }: ProjectileConfig): Motion => ({
  boxes: [{ shape: { kind: 'circle', radius } }],
  arc: 0,
  travel: 0,
});

/** Draws attacks from their real boxes: a telegraph during the wind-up, and a trail while they cut. */
export class AttackPainter {
  readonly #sweeps = new Cache<string, Sweep>();

  constructor(private readonly projectiles: ReadonlyMap<string, ProjectileConfig>) {}

  /** Every sprite that an attack will need, to paint ahead of time. */
  *spritesOf(config: AttackConfig, isPlayers: boolean): Generator<Sprite> {
    if (!config.boxes.length) return;
    for (let frame = 0; frame < CUT_FRAMES + FADE_FRAMES; frame++) yield this.#trail(config, isPlayers, frame);
    for (let frame = 0; frame < (isPlayers ? 0 : FILL_FRAMES); frame++)
      yield* this.#threat(`attack ${config.id}`, motionOf(config), config.unblockable, frame);
  }

  drawTelegraph(brush: Brush, { layout }: Frame, enemy: EnemyBase, at: Point, opacity: number): void {
    const { attack } = enemy;
    if (attack?.phase !== 'windup' || enemy.isAlly) return;
    const { config, angle, progress } = attack;
    if (config.boxes.length) {
      const motion = motionOf(config);
      // A lunge may slide round a pillar, so only a wall cuts its telegraph short.
      const reach = clearRun(layout, at, angle, motion.travel, 'isWall') + reachOf(config.boxes) + 2;
      this.#drawThreat(brush, `attack ${config.id}`, motion, config.unblockable, at, {
        angle,
        progress,
        reach,
        opacity,
      });
    }
    for (const volley of config.projectiles) {
      const shot = this.projectiles.get(volley.projectile)!;
      // One that waits to arm gives its own warning, where it really lands.
      if (shot.armTicks > 0 || volley.at === 'target' || sparesKnight(shot)) continue;
      for (let i = 0; i < volley.count; i++) {
        const heading = angle + (i - (volley.count - 1) / 2) * volley.spread;
        const from = { x: at.x + Math.cos(heading) * volley.distance, y: at.y + Math.sin(heading) * volley.distance };
        if (shot.speed) this.drawLine(brush, layout, shot, from, heading, progress, volley.count > MOST_FULL_LINES);
        else this.drawZone(brush, shot, from, progress);
      }
    }
  }

  drawZone(brush: Brush, config: ProjectileConfig, at: Point, progress: number): void {
    this.#drawThreat(brush, `zone ${config.id}`, zoneMotion(config), config.unblockable, at, { progress, opacity: 1 });
  }

  /** The path of a shot, in dashes that join up as it comes due. */
  drawLine(
    brush: Brush,
    layout: Layout,
    shot: ProjectileConfig,
    from: Point,
    angle: number,
    progress: number,
    isStub: boolean,
  ): void {
    const range = Math.min((shot.speed * shot.lifeTicks) / TICK_RATE, isStub || shot.turnRate ? STUB : LONGEST_LINE);
    const length = shot.stopsAtWalls ? clearRun(layout, from, angle, range, 'isSolid') : range;
    const { ctx } = brush;
    ctx.save();
    ctx.translate(Math.round(from.x), Math.round(from.y));
    ctx.rotate(angle);
    for (let x = 6; x < length; x += 12) {
      // Where the line stops short of a wall, it fades out.
      const fade = clamp((range - x) / 36);
      ctx.opacity = (0.2 + progress * 0.22) * fade;
      brush.rect(
        (shot.unblockable ? bane : crimson)(4),
        x,
        -shot.radius,
        Math.min(length - x, 12),
        Math.round(shot.radius) * 2 + 1,
      );
      ctx.opacity = (0.7 + progress * 0.3) * fade;
      const dash = Math.min(length - x, 4 + Math.round(progress * 8));
      if (!shot.unblockable) brush.rect(rose(4.5), x, 0, dash, 1);
      else
        for (const [y, colour] of [
          [-1, bane(5)],
          [0, INK],
          [1, bane(5)],
        ] as const)
          brush.rect(colour, x, y, dash, 1);
    }
    ctx.restore();
  }

  drawTrail(brush: Brush, fighter: EnemyBase | Player, at: Point, opacity: number): void {
    const { attack } = fighter;
    const frame = attack?.config.boxes.length ? trailFrame(attack) : undefined;
    if (!attack || frame === undefined) return;
    const { config, angle } = attack;
    brush.draw(this.#trail(config, !('isAlly' in fighter) || fighter.isAlly, frame), at.x, at.y, {
      angle,
      scale: grainOf({ ...config, travel: 0 }),
      opacity,
    });
  }

  #drawThreat(
    brush: Brush,
    name: string,
    motion: Motion,
    unblockable: boolean,
    at: Point,
    how: { progress: number; opacity: number; angle?: number; reach?: number },
  ): void {
    const [fill, edge] = this.#threat(name, motion, unblockable, onceFrame(how.progress, FILL_FRAMES));
    const stroke = { ...how, scale: grainOf(motion) };
    const shown = how.opacity * clamp(0.4 + how.progress * 5);
    brush.draw(fill, at.x, at.y, { ...stroke, opacity: 0.5 * shown });
    brush.draw(edge, at.x, at.y, { ...stroke, opacity: shown });
  }

  #threat(name: string, motion: Motion, unblockable: boolean, frame: number): [fill: Sprite, edge: Sprite] {
    const sweep = () => this.#sweeps.get(name, () => new Sweep(motion));
    return [
      { key: `fill ${name} ${frame}`, paint: () => paintThreatFill(sweep(), unblockable, frame) },
      { key: `edge ${name}`, paint: () => paintThreatEdge(sweep(), unblockable) },
    ];
  }

  #trail(config: AttackConfig, isPlayers: boolean, frame: number): Sprite {
    const { id, arc, boxes, unblockable, skillMultiplier } = config;
    const ramp = isPlayers ? (skillMultiplier > 1.4 ? flame : wax) : unblockable ? bane : crimson;
    const sweep = () => this.#sweeps.get(`trail ${id}`, () => new Sweep({ boxes, arc, travel: 0 }));
    return { key: `trail ${id} ${isPlayers} ${frame}`, paint: () => paintTrail(sweep(), config, ramp, frame) };
  }
}

function trailFrame({ phase, progress, config }: AttackView): number | undefined {
  if (phase === 'active') return onceFrame(progress, CUT_FRAMES);
  const faded = (progress * config.recoveryTicks) / FADE_TICKS;
  return phase === 'recovery' && faded < 1 ? CUT_FRAMES + onceFrame(faded, FADE_FRAMES) : undefined;
}
