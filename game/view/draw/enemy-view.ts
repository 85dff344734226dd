import { BossActor, type EnemyBase, type Point } from 'excalibur-scabbard';
import { pictured } from '../art/creatures/pictured.js';
import { CLIPS, type Creature } from '../art/creatures/rig.js';
import { creatureFor, type Look } from '../art/creatures/roster.js';
import { type CreatureClip, creatureSprite } from '../art/creatures/sprites.js';
import { allyRingSprite, guardSprite, shadowSprite, sigilSprite, signSprite } from '../art/effects/marks.js';
import { headingOf, loopFrame, onceFrame } from '../art/sprite.js';
import type { ModArt } from '../mod-art.js';
import { Cache } from '../paint/cache.js';
import { clamp, easeOut, TURN } from '../paint/noise.js';
import { brass, crimson, INK, steel, teal } from '../paint/palette.js';
import type { Brush } from './brush.js';
import type { Flashes } from './flashes.js';
import { type Frame, footOf } from './frame.js';
import { drawBarrier, drawStatuses } from './statuses.js';

type Config = EnemyBase['config'];

/** Enemies this small come in hundreds, and go without bars and signs. */
const SWARM_RADIUS = 5;
/** A stun longer than this is a parry's, and worth pointing out. */
const REELING_TICKS = 20;
const NEAR_TRAP = 48;
const LONGEST_RISE_TICKS = 80;

export const isSwarm = (config: Config): boolean => config.radius <= SWARM_RADIUS;

/** Art that a much larger enemy borrows is doubled, which keeps its pixels square. */
export const scaleOf = (config: Config, creature: Creature): number =>
  Math.max(1, Math.round(config.radius / creature.radius));

/** The clip and frame that show what an enemy is doing. */
export function poseOf(enemy: EnemyBase, creature: Creature, now: number): [CreatureClip, number] {
  const { attack, stateTicks, serial } = enemy;
  const looping = (clip: CreatureClip, ticks: number, each: number): [CreatureClip, number] => [
    clip,
    loopFrame(ticks + serial * 7, each, CLIPS[clip].length),
  ];
  const once = (clip: CreatureClip, share: number): [CreatureClip, number] => [
    clip,
    onceFrame(share, CLIPS[clip].length),
  ];
  if (enemy.state === 'HURT') return once('hurt', stateTicks / 12);
  if (!attack) {
    const moved = Math.abs(enemy.x - enemy.previousX) + Math.abs(enemy.y - enemy.previousY);
    if (enemy.state === 'CHASE' && moved > 0.15) return looping('move', stateTicks, clamp(enemy.radius * 0.55, 3, 7));
    return looping('idle', now, creature.airborne && isSwarm(enemy.config) ? 4 : 9);
  }
  if (creature.casts && !attack.config.boxes.length) {
    if (attack.phase === 'active') return looping('channel', stateTicks, 5);
    return once('cast', attack.phase === 'windup' ? attack.progress * 1.5 : 1 - attack.progress);
  }
  if (attack.phase === 'windup') return once('windup', attack.progress * 1.6);
  if (attack.phase === 'recovery') return once('recover', attack.progress);
  return attack.config.lunge && stateTicks > 10 ? looping('move', stateTicks, 2) : once('attack', stateTicks / 5);
}

/** From 0 to 1: how far it has come up out of the floor. */
function risen({ state, stateTicks, config, target, isNeutral }: EnemyBase): number {
  return state === 'IDLE' && !isNeutral && target && target.currentHp > 0 && config.spawnTicks
    ? clamp(stateTicks / Math.min(config.spawnTicks, LONGEST_RISE_TICKS))
    : 1;
}

/** Draws enemies from their state, in three passes: on the floor, standing, and overhead. */
export class EnemyView {
  readonly #creatures = new Cache<Config, Creature>();
  readonly #looks = new Cache<Config, Look>();

  constructor(
    private readonly flashes: Flashes,
    private readonly modArt: ModArt,
  ) {}

  /** A mod's picture for the enemy or for its look, or else the look itself. */
  lookOf(config: Config): Look {
    return this.#looks.get(config, () => {
      const { id, look = id, radius } = config;
      const picture = this.modArt.get(id) ?? this.modArt.get(look);
      if (!picture) return look;
      return { ...pictured(picture.paint(), radius, creatureFor(look)), toString: () => `picture of ${id}` };
    });
  }

  creatureOf(config: Config): Creature {
    return this.#creatures.get(config, () => creatureFor(this.lookOf(config), config.radius));
  }

  /** Whether an enemy, drawn at a place, stands in front of a point. */
  hides({ config, radius }: EnemyBase, at: Point, point: Point): boolean {
    return (
      at.y > point.y && at.y - point.y < this.creatureOf(config).height - 12 && Math.abs(at.x - point.x) < radius * 1.5
    );
  }

  /** A trap, which lies under all else that is on the floor. */
  drawIfFlat(brush: Brush, { now }: Frame, enemy: EnemyBase, { x, y }: Point): void {
    const { config } = enemy;
    const creature = this.creatureOf(config);
    if (!creature.isFlat) return;
    const [clip, index] = poseOf(enemy, creature, now);
    brush.draw(creatureSprite(this.lookOf(config), config.radius, clip, index, false, 'plain'), x, y);
  }

  /** A barrel that has been struck, from 0 to 1 through its fuse. */
  drawFuse(brush: Brush, { now, settings }: Frame, config: Config, { x, y }: Point, share: number): void {
    const dress = share > 0.85 ? 'flash' : 'plain';
    const sprite = creatureSprite(
      this.lookOf(config),
      config.radius,
      'windup',
      onceFrame(share, CLIPS.windup.length),
      false,
      dress,
    );
    brush.draw(sprite, x + (settings.reducedMotion ? 0 : loopFrame(now, 2, 2)), y + footOf(config.radius));
  }

  drawFloor(brush: Brush, { now }: Frame, enemy: EnemyBase, { x, y }: Point): void {
    const { config, radius } = enemy;
    if (this.creatureOf(config).isFlat) return;
    const foot = y + footOf(radius) - 1;
    const width = Math.min(96, Math.round(radius));
    if (enemy.isAlly) brush.draw(allyRingSprite(width + 4), x, foot, { opacity: 0.8 });
    if (isSwarm(config)) return brush.draw(shadowSprite(3), x, foot, { opacity: 0.3 });
    if (risen(enemy) < 1 && !enemy.isAlly) brush.draw(sigilSprite(width + 4, loopFrame(now, 4, 4)), x, foot);
    else brush.draw(shadowSprite(width + 1), x, foot, { opacity: 0.45 });
    if (config.guard && enemy.isGuarding) {
      brush.draw(guardSprite(width + 8, config.guard.arc, headingOf(enemy.facing), steel(4.5)), x, y, {
        opacity: 0.85,
      });
    }
  }

  drawBody(brush: Brush, frame: Frame, enemy: EnemyBase, at: Point): void {
    const { config, attack } = enemy;
    const creature = this.creatureOf(config);
    if (creature.isFlat) return;
    const [clip, index] = poseOf(enemy, creature, frame.now);
    const rim = enemy.isAlly ? 'ally' : enemy.isElite ? 'elite' : 'plain';
    const dress = this.flashes.isLit(enemy.actorId, frame.now) ? 'flash' : rim;
    const enraged = enemy instanceof BossActor && enemy.phase > 0;
    const trembles = attack?.phase === 'windup' && attack.progress > 0.7 && !frame.settings.reducedMotion;
    const rise = easeOut(risen(enemy));
    brush.draw(
      creatureSprite(this.lookOf(config), config.radius, clip, index, enraged, dress),
      at.x + (trembles ? (enemy.stateTicks >> 1) & 1 : 0),
      at.y + footOf(enemy.radius),
      {
        mirrored: !enemy.isNeutral && Math.cos(attack?.angle ?? enemy.facing) < 0,
        scale: scaleOf(config, creature),
        sunk: (1 - rise) * creature.height,
      },
    );
  }

  drawOverhead(brush: Brush, frame: Frame, enemy: EnemyBase, { x, y }: Point): void {
    const { config, attack } = enemy;
    const creature = this.creatureOf(config);
    // Whoever stands on a trap hides it, so its warning goes over their head.
    if (creature.isFlat && attack?.phase === 'windup' && Math.hypot(x - frame.flame.x, y - frame.flame.y) < NEAR_TRAP)
      brush.draw(signSprite('peril'), x, y - 42);
    if (risen(enemy) < 0.6 || creature.isFlat) return;
    const foot = y + footOf(enemy.radius);
    let top = foot - creature.height * scaleOf(config, creature) - 4;
    drawBarrier(brush, frame, enemy, { x, y: foot }, foot - top - 4);
    drawStatuses(brush, frame, enemy, { x, y: foot }, top, !isSwarm(config));
    if (enemy.isElite) {
      brush.draw(signSprite('crown'), x, top);
      top -= 7;
    }
    if (isSwarm(config)) return;
    if (enemy.currentHp < enemy.maxHp && !(enemy instanceof BossActor)) drawHealth(brush, enemy, x, top);
    if (enemy.isAlly) {
      brush.draw(signSprite('ally'), x, top - 5);
    } else if (attack?.phase === 'windup') {
      const { unblockable } = attack.config;
      brush.draw(signSprite(unblockable ? 'peril' : 'warning'), x, top - 4 - easeOut(enemy.stateTicks / 8) * 4);
    } else if (enemy.state === 'HURT' && enemy.stateTicks > Math.max(REELING_TICKS, config.hurtTicks)) {
      for (const third of [0, 1, 2]) {
        const angle = frame.now * 0.1 + (third * TURN) / 3;
        brush.draw(signSprite('star'), x + Math.cos(angle) * 8, top + 5 + Math.sin(angle) * 2.5);
      }
    }
  }
}

function drawHealth(brush: Brush, enemy: EnemyBase, x: number, y: number): void {
  const pips = clamp(Math.round(enemy.radius / 2), 3, 10);
  const left = Math.round(x) - pips * 2;
  const filled = Math.ceil((enemy.currentHp / enemy.maxHp) * pips * 3);
  const [empty, full] = enemy.isAlly ? [teal(1), teal(5)] : [crimson(1), enemy.isElite ? brass(4) : crimson(4.5)];
  brush.rect(INK, left - 1, y - 1, pips * 4 + 1, 4);
  for (let pip = 0; pip < pips; pip++) {
    brush.rect(empty, left + pip * 4, y, 3, 2);
    brush.rect(full, left + pip * 4, y, clamp(filled - pip * 3, 0, 3), 2);
  }
}
