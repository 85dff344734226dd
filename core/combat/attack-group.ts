// The shots and window ids of attackers that are saved together. A combat has one group, and an Arena brings its own,
// so that nothing else in the scene can change what a replay hashes.
import { cos, sin, TAU } from '../foundation/maths.js';
import type { Point } from '../foundation/vocabulary.js';
import { STATE_LIMITS } from '../foundation/work-meter.js';
import { MAX_COORDINATE } from '../physics/limits.js';
import type { Attacker } from './attacker.js';
import type { Summon } from './attack.js';
import type { Combat } from './combat.js';
import { Projectile, type Shot } from './projectile.js';

/** While this many are in flight, a further one is not launched. */
const MAX_PROJECTILES = 10_000;

const isInWorld = ({ x, y }: Point) => Math.abs(x) + Math.abs(y) < MAX_COORDINATE;

type Summoning = (summon: Summon, summoner: Attacker, angle: number, attack: string, at?: Point) => void;

const summonUnits: Summoning = ({ enemy: kind, count, distance, limit }, summoner, angle, attack, at = summoner) => {
  const { combat, team } = summoner;
  if (!combat.spawned.kinds.has(kind) || !combat.services.work.searches.spend(combat.spawned.live.size)) return;
  const room = limit - combat.units(kind).filter((unit) => unit.team === team && unit.health.isAlive).length;
  const from = { x: at.x, y: at.y };
  for (let i = 0; i < Math.min(count, room); i++) {
    const facing = angle + (TAU * i) / count;
    const to = { x: from.x + cos(facing) * distance, y: from.y + sin(facing) * distance };
    if (!isInWorld(to)) continue;
    const unit = combat.spawn(kind, { ...(combat.world.raycast({ from, to }) ? from : to), facing });
    unit.team = team;
    summoner.report({ event: 'summoned', attack, unit });
  }
};

interface GroupOptions {
  /** A shot that strays from here is over. */
  readonly contains?: (point: Point) => boolean;
  readonly summon?: Summoning;
}

/** @internal */
export class AttackGroup {
  readonly combat: Combat;
  readonly summon: Summoning;
  nextWindowId = 1;
  /** In the order they were launched. */
  shots: Projectile[] = [];
  readonly #contains: (point: Point) => boolean;

  constructor(combat: Combat, { contains = isInWorld, summon = summonUnits }: GroupOptions = {}) {
    this.combat = combat;
    this.summon = summon;
    this.#contains = contains;
  }

  launch(shot: Shot): void {
    if (this.shots.length >= MAX_PROJECTILES || !this.#contains(shot)) return;
    const projectile = new Projectile(this, shot);
    const { attack, name, x, y } = shot;
    this.shots.push(projectile);
    if (attack.id !== undefined)
      this.combat.services.events.publish('projectile_launched', { projectileId: attack.id, x, y });
    if (!attack.flight!.standsFor) shot.shooter?.report?.({ event: 'launched', attack: name, projectile });
  }

  /** Before the world steps. */
  play(): void {
    for (const shot of this.shots) shot.play();
  }

  /** After the tick's hits, and before statuses: for a group whose attackers the combat does not play. */
  settleAttacks(): void {}

  /** After the tick's hits: removes the shots that are over. */
  settle(): void {
    if (this.shots.length === 0) return;
    const { work } = this.combat.services;
    let remembered = this.#remembered();
    if (work.isLimited && remembered > STATE_LIMITS.rememberedHits) {
      // The dead cannot be hit again, and a restore may forget them too.
      for (const { window } of this.shots) window.forget((target) => target.currentHp <= 0);
      remembered = this.#remembered();
    }
    this.shots = this.shots.filter((shot) => {
      const memory = shot.window.struck.list.length;
      const mayStay = this.#contains(shot) && (memory === 0 || work.allows('rememberedHits', remembered));
      const reason = shot.settle() ?? (mayStay ? undefined : 'expired');
      if (!reason) return true;
      remembered -= memory;
      this.#end(shot, reason);
      return false;
    });
  }

  /** The list is replaced, so a game may remove shots while it goes through them. */
  remove(shot: Projectile): void {
    const index = this.shots.indexOf(shot);
    if (index < 0) return;
    this.shots = this.shots.toSpliced(index, 1);
    this.#end(shot, 'expired');
  }

  clear(): void {
    for (const shot of this.shots) shot.leave();
    this.shots = [];
  }

  #end(shot: Projectile, reason: 'hit' | 'wall' | 'expired'): void {
    shot.leave();
    const projectileId = shot.window.root.id;
    if (projectileId === undefined) return;
    this.combat.events.publish('projectile_ended', { projectileId, x: shot.x, y: shot.y, reason });
  }

  #remembered(): number {
    return this.shots.reduce((sum, { window }) => sum + window.struck.list.length, 0);
  }
}
