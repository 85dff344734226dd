// What the picture does when something happens in the run. It only listens.
import type { BusEvents, EnemyBase, EnemyConfig, Point, ProjectileView, RunCoordinator } from 'excalibur-scabbard';
import { DEATH_FRAMES, deathSprite } from '../art/creatures/sprites.js';
import {
  BURST_FRAMES,
  eruptionSprite,
  puffSprite,
  ringSprite,
  sparkSprite,
  splatSprite,
} from '../art/effects/bursts.js';
import type { NumberStyle } from '../art/effects/digits.js';
import { rampFor } from '../art/effects/looks.js';
import type { Sprite } from '../art/sprite.js';
import { TURN } from '../paint/noise.js';
import { bone, cold, flame, INK, steel, teal, wax } from '../paint/palette.js';
import type { CameraRig } from './camera-rig.js';
import type { Debris } from './debris.js';
import type { Effects, Flipbook } from './effects.js';
import { type EnemyView, isSwarm, scaleOf } from './enemy-view.js';
import type { Flashes } from './flashes.js';
import { footOf, type ViewSettings } from './frame.js';
import type { KnightView } from './knight-view.js';
import { clearOf, type Numbers } from './numbers.js';
import { aloft, ERUPTION_TICKS, FLIGHT_HEIGHT, fitRadius, isPool, isUnseen, shotLook } from './projectile-view.js';
import type { Sightings, Watcher } from './watcher.js';

export interface Stagecraft {
  readonly effects: Effects;
  readonly debris: Debris;
  readonly fuses: ReadonlyMap<string, EnemyConfig>;
  readonly watcher: Watcher;
  readonly numbers: Numbers;
  readonly flashes: Flashes;
  readonly camera: CameraRig;
  readonly enemies: EnemyView;
  readonly knight: KnightView;
  readonly settings: () => ViewSettings;
}

/** Blows land about this far above the floor. */
const CHEST = 8;
/** The remains of the dead soon go, so that the floor stays easy to read. */
const HEAP_TICKS = 200;
/** Large bursts of light are at least this far apart, which is under three a second. */
const BLAST_GAP_TICKS = 21;

export class Reactions implements Sightings {
  readonly #run: RunCoordinator;
  readonly #craft: Stagecraft;
  #lastBlast = -Infinity;
  /** A guarded blow is reported as a block, and then as a hit on the same actor in the same tick. */
  #guarded: BusEvents['hit_blocked'] | undefined;

  constructor(run: RunCoordinator, craft: Stagecraft) {
    this.#run = run;
    this.#craft = craft;
  }

  listen(): void {
    const run = this.#run;
    const { events } = run;
    events.on('hit_dealt', (hit) => this.#enemyHit(hit));
    events.on('hit_taken', (hit) =>
      hit.targetId === run.player?.actorId ? this.#knightHit(hit) : this.#enemyHit(hit),
    );
    events.on('hit_blocked', (block) => this.#blocked(block));
    events.on('healed', (healing) => this.#healed(healing));
    events.on('enemy_died', (death) => this.#enemyDied(death));
    events.on('player_died', (death) => this.#knightDied(death));
    events.on('attack_released', (attack) => this.#released(attack));
    events.on('projectile_ended', (ending) => this.#projectileEnded(ending));
    events.on('trigger_fired', (firing) => this.#triggered(firing));
    events.on('player_state_changed', ({ to }) => to === 'dodge' && run.player && this.#puff(run.player, 6));
    events.on('boss_phase_changed', () => run.boss && this.#upheaval(run.boss, 'cold'));
  }

  allyFell({ config }: EnemyBase, at: Point): void {
    this.#fell(config, at, false);
  }

  barrierBroke({ x, y }: Point): void {
    this.#ring('cold', 30, { x, y: y - CHEST });
    this.#craft.effects.spray({ x, y, ramp: cold, count: 20, speed: 3, height: 16 });
  }

  shotArmed({ config, x, y }: ProjectileView): void {
    const { effects, fuses, enemies, debris, camera, settings } = this.#craft;
    const prop = fuses.get(config.id);
    if (!prop) return;
    const { pieces = [], gore } = enemies.creatureOf(prop);
    if (!settings().reducedMotion) debris.scatter(pieces, { x, y }, 320);
    effects.spray({ x, y, ramp: flame, count: 24, speed: 4.5, height: 12, floats: true });
    effects.spray({ x, y, ramp: gore, count: 14, speed: 3.5 });
    effects.stain(splatSprite(INK, 16, Math.floor(effects.luck() * 4)), { x, y }, { opacity: 0.5 });
    for (const side of [-1, 0, 1])
      this.#burst(
        (frame) => puffSprite('smoke', 10, frame),
        { x: x + side * 16, y: y - 22 + Math.abs(side) * 12 },
        30,
        {
          delay: 12,
          stroke: { opacity: 0.6 },
        },
      );
    camera.shake(0.7);
  }

  shotReflected(shot: ProjectileView): void {
    this.#burst((frame) => sparkSprite('water', 14, frame), aloft(shot), 14, { stroke: { angle: shot.angle } });
  }

  shotJumped({ config }: ProjectileView, from: Point, to: Point): void {
    this.#craft.effects.bolt(aloft(from), aloft(to), rampFor(shotLook(config)));
  }

  #enemyHit(hit: BusEvents['hit_dealt']): void {
    const { effects, flashes, camera, enemies, watcher } = this.#craft;
    const { registry, player } = this.#run;
    const target = this.#run.liveEnemies.find((enemy) => enemy.actorId === hit.targetId);
    const creature = target && enemies.creatureOf(target.config);
    const lingers = registry.statuses.has(hit.cause);
    const style = this.#wasGuarded(hit) ? 'guarded' : hit.isCritical ? 'critical' : lingers ? 'lingering' : 'hit';
    // In a horde, a number for each of the small fry would bury the fight.
    const isChaff = this.#run.liveEnemies.length > 40 && (!target || isSwarm(target.config));
    const overhead = { x: hit.x, y: hit.y - Math.min(44, creature?.height ?? 22) };
    if (!isChaff && !target?.isAlly && !watcher.isProp(hit.targetId))
      this.#number(hit.targetId, hit.finalDamage, style, player ? clearOf(player, overhead) : overhead);
    if (lingers || style === 'guarded') return;

    const angle = player ? Math.atan2(hit.y - player.y, hit.x - player.x) : 0;
    const attack = registry.attacks.get(hit.cause);
    flashes.strike(hit.targetId, effects.now);
    const size = hit.isCritical ? 15 : attack && !isChaff ? 10 : 6;
    this.#burst(
      (frame) => sparkSprite(hit.isCritical ? 'fire' : 'wax', size, frame),
      { x: hit.x, y: hit.y - CHEST },
      12,
      { stroke: { angle: angle + effects.luck() - 0.5 } },
    );
    if (creature) effects.spray({ x: hit.x, y: hit.y, ramp: creature.gore, count: attack ? 6 : 2, speed: 2.4, angle });
    if (!attack) return;
    if (attack.knockback > 200 && !isChaff) this.#puff(hit, 5);
    if (hit.sourceId !== player?.actorId) return;
    camera.shake(0.08 + attack.hitStopTicks * 0.05 + (hit.isCritical ? 0.12 : 0));
  }

  #knightHit(hit: BusEvents['hit_taken']): void {
    const { effects, flashes, camera } = this.#craft;
    const guarded = this.#wasGuarded(hit);
    if (this.#run.player!.barrier > 0) {
      this.#number(hit.targetId, hit.finalDamage, 'absorbed', { x: hit.x, y: hit.y - 34 });
      this.#burst((frame) => sparkSprite('cold', 12, frame), { x: hit.x, y: hit.y - CHEST }, 12);
      return camera.shake(0.3);
    }
    this.#number(hit.targetId, hit.finalDamage, guarded ? 'guarded' : 'taken', { x: hit.x, y: hit.y - 30 });
    if (guarded) return;
    flashes.strike(hit.targetId, effects.now);
    camera.shake(0.7);
    this.#burst((frame) => sparkSprite('blood', 14, frame), { x: hit.x, y: hit.y - CHEST }, 14);
    effects.spray({ x: hit.x, y: hit.y, ramp: wax, count: 14, speed: 2.2, height: 14 });
    effects.stain(splatSprite(wax(3), 4, hit.tick % 4), hit, { opacity: 0.7 }, 12);
  }

  #blocked(block: BusEvents['hit_blocked']): void {
    const { effects, camera } = this.#craft;
    const { player, liveEnemies } = this.#run;
    const guard = [player, ...liveEnemies].find((fighter) => fighter?.actorId === block.targetId);
    const angle = guard?.facing ?? 0;
    const at = { x: block.x + Math.cos(angle) * 13, y: block.y + Math.sin(angle) * 13 - CHEST };
    this.#guarded = block;
    this.#burst(
      (frame) => sparkSprite(block.parried ? 'fire' : 'steel', block.parried ? 24 : 9, frame),
      at,
      block.parried ? 20 : 10,
    );
    effects.spray({
      ...at,
      ramp: block.parried ? flame : steel,
      count: block.parried ? 22 : 7,
      speed: 3.6,
      angle,
      height: 2,
    });
    if (block.parried) this.#ring('wax', 44, at);
    camera.shake(block.parried ? 0.55 : 0.22);
  }

  #healed({ actorId, amount, x, y }: BusEvents['healed']): void {
    if (amount < 0.5) return;
    this.#number(actorId, amount, 'healed', { x, y: y - 34 });
    this.#craft.effects.spray({ x, y, ramp: teal, count: Math.min(18, 2 + amount), speed: 1.3, floats: true });
    if (amount > 8) this.#ring('water', 24, { x, y });
  }

  #enemyDied({ enemyId, x, y }: BusEvents['enemy_died']): void {
    const { registry } = this.#run;
    const boss = registry.bosses.get(enemyId ?? '');
    const config = boss ?? registry.enemies.get(enemyId ?? '');
    if (config && ![...this.#craft.fuses.values()].some((prop) => prop === config))
      this.#fell(config, { x, y }, boss !== undefined);
  }

  #fell(config: EnemyBase['config'], { x, y }: Point, boss: boolean): void {
    const { effects, enemies, debris, settings } = this.#craft;
    const { player } = this.#run;
    const creature = enemies.creatureOf(config);
    const foot = { x, y: y + footOf(config.radius) };
    const stroke = { mirrored: (player?.x ?? x) < x, scale: scaleOf(config, creature) };
    const sprite = (frame: number) => deathSprite(enemies.lookOf(config), config.radius, frame);
    const ticks = boss ? 100 : isSwarm(config) ? 20 : 32;
    effects.play({ ...foot, sprite, frames: DEATH_FRAMES, ticks, stroke, onFloor: !boss });
    effects.spray({
      x,
      y,
      ramp: creature.gore,
      count: isSwarm(config) ? 3 : 14,
      speed: 2.4,
      floats: creature.airborne,
    });
    if (creature.pieces && !settings().reducedMotion) debris.scatter(creature.pieces, { x, y }, 170);
    if (boss) this.#upheaval(foot, 'fire');
    if (creature.airborne) return;
    effects.stain(
      splatSprite(creature.gore(1), Math.min(16, config.radius), Math.floor(effects.luck() * 4)),
      foot,
      { opacity: 0.6 },
      6,
    );

    effects.stain(sprite(DEATH_FRAMES - 1), foot, stroke, ticks - 2, boss ? Infinity : HEAP_TICKS);
  }

  #knightDied({ x, y }: Point): void {
    const { effects, knight, camera } = this.#craft;
    knight.diedAt = effects.now;
    camera.shake(1);
    effects.spray({ x, y, ramp: flame, count: 36, speed: 2, height: 24, floats: true });
  }

  #released({ actorId, attackId, x, y, angle }: BusEvents['attack_released']): void {
    const attack = this.#run.registry.attacks.get(attackId);
    // A hall of traps would never stop shaking.
    if (!attack || this.#craft.watcher.isProp(actorId)) return;
    if (attack.lunge > 140) this.#puff({ x, y }, attack.lunge > 300 ? 7 : 3);
    if (attack.summons.length) this.#ring('summons', 40, { x, y });
    for (const { shape, offset = { x: 0, y: 0 } } of attack.boxes) {
      if (shape.kind !== 'circle' || shape.radius < 22 || attack.lunge) continue;
      const at = {
        x: x + offset.x * Math.cos(angle) - offset.y * Math.sin(angle),
        y: y + offset.x * Math.sin(angle) + offset.y * Math.cos(angle),
      };
      for (let i = 0; i < 8; i++)
        this.#puff(
          {
            x: at.x + Math.cos((i / 8) * TURN) * shape.radius * 0.85,
            y: at.y + Math.sin((i / 8) * TURN) * shape.radius * 0.85,
          },
          6,
        );
      this.#craft.effects.spray({ ...at, ramp: bone, count: 16, speed: 3.5, height: 0 });
      this.#craft.camera.shake(0.5);
    }
  }

  #projectileEnded({ projectileId, x, y, reason }: BusEvents['projectile_ended']): void {
    const config = this.#run.registry.projectiles.get(projectileId);
    if (!config || isPool(config) || isUnseen(config)) return;
    const look = shotLook(config);
    this.#craft.effects.spray({
      x,
      y,
      ramp: rampFor(look),
      count: config.speed ? 3 : 8,
      speed: config.speed ? 1.2 : 2.6,
      height: FLIGHT_HEIGHT,
    });
    if (config.speed) {
      if (reason !== 'expired') this.#burst((frame) => sparkSprite(look, 6, frame), { x, y: y - FLIGHT_HEIGHT }, 10);
      return;
    }
    // The zone was drawn from its state while it lasted; this plays out the rest.
    const { radius, scale } = fitRadius(config.radius);
    this.#burst((frame) => eruptionSprite(look, radius, frame), { x, y }, ERUPTION_TICKS, {
      delay: -config.lifeTicks,
      stroke: { scale },
    });
  }

  #triggered({ op, cardId, x, y, radius }: BusEvents['trigger_fired']): void {
    const { effects, settings } = this.#craft;
    const tags = this.#run.registry.sacrifices.get(cardId)?.tags ?? [];
    const look = tags.includes('flame') ? 'fire' : tags.includes('smoke') ? 'smoke' : 'wax';
    effects.spray({
      x,
      y,
      ramp: rampFor(look),
      count: op === 'burst' ? 8 : 2,
      speed: op === 'burst' ? radius / 14 : 1,
      floats: true,
    });
    if (op !== 'burst') return;
    if (settings().reducedMotion || effects.now - this.#lastBlast < BLAST_GAP_TICKS)
      return this.#ring(look, radius, { x, y });
    this.#lastBlast = effects.now;
    const fit = fitRadius(radius);
    this.#burst((frame) => eruptionSprite(look, fit.radius, frame), { x, y }, 20, {
      stroke: { scale: fit.scale },
      onFloor: true,
    });
  }

  /** A boss changes or falls. */
  #upheaval({ x, y }: Point, look: string): void {
    const { effects, camera } = this.#craft;
    camera.shake(1);
    for (const wave of [0, 1, 2]) this.#ring(look, 60 + wave * 30, { x, y: y - CHEST }, wave * BLAST_GAP_TICKS);
    effects.spray({ x, y, ramp: rampFor(look), count: 70, speed: 6, height: 26, floats: true });
  }

  #wasGuarded({ tick, targetId }: BusEvents['hit_dealt']): boolean {
    const block = this.#guarded;
    this.#guarded = undefined;
    return block?.tick === tick && block.targetId === targetId && !block.parried;
  }

  #number(targetId: string, amount: number, style: NumberStyle, at: Point): void {
    const { numbers, effects, settings } = this.#craft;
    const place = { x: at.x + (effects.luck() - 0.5) * 14, y: at.y };
    if (amount > 0 && settings().damageNumbers) numbers.add(targetId, amount, style, place, effects.now);
  }

  #ring(look: string, reach: number, at: Point, delay = 0): void {
    const { radius, scale } = fitRadius(reach);
    this.#burst((frame) => ringSprite(look, radius, frame), at, 18, { delay, stroke: { scale } });
  }

  #puff({ x, y }: Point, size: number): void {
    this.#burst((frame) => puffSprite('smoke', size, frame), { x, y: y + 3 }, 22, {
      onFloor: true,
      stroke: { opacity: 0.55 },
    });
  }

  #burst(sprite: (frame: number) => Sprite, { x, y }: Point, ticks: number, more?: Partial<Flipbook>): void {
    this.#craft.effects.play({ sprite, x, y, ticks, frames: BURST_FRAMES, ...more });
  }
}
