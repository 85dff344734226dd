// The attacks behind an AttackComponent. It says where the Actor is, shows the animation, and puts events in
// Excalibur's terms. The rules are all in the class that it extends.
import * as ex from 'excalibur';
import type { AttackGroup } from '../../core/combat/attack-group.js';
import { type Attack, linkAttack } from '../../core/combat/attack.js';
import type { Attacker, RawAttackEvent } from '../../core/combat/attacker.js';
import { Attacks } from '../../core/combat/attacks.js';
import type { Combat } from '../../core/combat/combat.js';
import type { Credit, Perks } from '../../core/combat/combatant.js';
import type { HitWindow } from '../../core/combat/hit-window.js';
import type { Shot } from '../../core/combat/projectile.js';
import type { TimedAttack } from '../../core/combat/timed-attack.js';
import { type Point, type TeamOrNeutral, TICK_RATE } from '../../core/foundation/vocabulary.js';
import type { Body } from '../../core/physics/body.js';
import type { Box } from '../../core/physics/shape.js';
import { Follower } from '../shapes/follower.js';
import { Placement, warnIfOutsideWorld } from '../shapes/placement.js';
import { withSkin } from '../shapes/skin.js';
import { warn } from '../warnings.js';
import { slideEntity } from './actor-unit.js';
import { AttackAnimation, warnIfFlipped } from './attack-animation.js';
import type { AttackDefinition, AttackEvents } from './attack-definition.js';
import { defaultIdOf, type HealthComponent, healthOf, identify } from './health-component.js';
import { type Member, notInScene, type SceneContext } from './membership.js';

/** @internal What it needs of its component. */
export interface AttackHolder extends Member {
  readonly events: ex.EventEmitter<AttackEvents>;
  /** Gives a shot's actor attacks of its own. */
  arm(projectile: ex.Actor, source: ex.Entity): ActorAttacks;
}

/** @internal */
export class ActorAttacks extends Attacks implements Attacker {
  /** After every unit's, in the order that they begin. */
  override serial = Number.MAX_SAFE_INTEGER;
  readonly holder: AttackHolder;
  /** Who fired it, if its actor is a bullet. */
  readonly shooter: ex.Entity | undefined;
  /** If another component launched its actor, the scene's `motions` at that time. */
  launchedAt: number | undefined;
  /** Where its shots from packs fly. They go on reporting after its actor has left. */
  #shotsContext: SceneContext | undefined;
  readonly #followers = new Map<HitWindow, Follower>();
  #shown: { readonly timed: TimedAttack; readonly animation: AttackAnimation | undefined } | undefined;

  constructor(holder: AttackHolder, team: TeamOrNeutral, attacks: ReadonlyMap<string, Attack>, shooter?: ex.Entity) {
    super(team, attacks);
    this.holder = holder;
    this.shooter = shooter;
  }

  get combat(): Combat {
    if (this.joined) return this.joined;
    throw notInScene(this.#entity, 'An attack');
  }

  get group(): AttackGroup {
    return this.combat.group;
  }

  get owner(): ex.Entity {
    return this.shooter ?? this.#entity;
  }

  get source(): HealthComponent | undefined {
    return healthOf(this.owner);
  }

  get x(): number {
    return this.#entity.get(ex.TransformComponent).globalPos.x;
  }

  get y(): number {
    return this.#entity.get(ex.TransformComponent).globalPos.y;
  }

  get facing(): number {
    return Placement.of(this.#entity).facing;
  }

  get heading(): number | undefined {
    const flight = this.shooter && this.#entity?.get(ex.MotionComponent)?.vel;
    return flight?.magnitude ? Math.atan2(flight.y, flight.x) : undefined;
  }

  get attackStat(): number {
    return this.combat.balance.start.attack;
  }

  get perks(): Perks | undefined {
    return this.source?.isFromRun ? this.joined?.services.pipeline.perks : undefined;
  }

  /** A bullet flies on when its shooter has died. */
  override get isDead(): boolean {
    return healthOf(this.#entity)?.isAlive === false;
  }

  /** A shot's life counts from its first move, so that its range is the same at any frame rate. */
  override get speed(): number {
    return this.launchedAt === this.holder.context?.motions ? 0 : super.speed;
  }

  creditFor(cause: string): Credit {
    return { sourceId: this.source?.actorId ?? defaultIdOf(this.owner), cause, depth: 0 };
  }

  placeMuzzle(muzzle: Point, aim: number | undefined): Point {
    return Placement.of(this.#entity, aim === undefined ? 'picture' : 'unflipped').toWorld(muzzle, aim);
  }

  /** A window follows its actor from the wind-up on, so that its first sweep begins where the wind-up ended. */
  carry(window: HitWindow, isSwept: boolean): void {
    const follower = this.#followers.get(window) ?? this.#addFollower(window);
    follower.aim = window.aim;
    follower.turn = window.turn;
    if (isSwept) follower.follow(this.holder.context!.share);
    else follower.place();
    if (window.hitbox?.minSpeed) window.hitbox.speedBefore = this.#entity.get(ex.BodyComponent)?.oldVel.magnitude || 0;
  }

  drop(window: HitWindow): void {
    this.#followers.get(window)?.remove();
    this.#followers.delete(window);
  }

  lunge(vx: number, vy: number): void {
    const health = healthOf(this.#entity);
    const scale = (health?.statuses.speedMultiplier ?? 1) / TICK_RATE;
    const moved = slideEntity(
      health?.owner ?? this.#entity,
      { x: vx * scale, y: vy * scale },
      this.combat,
      health?.combatUnit.outline,
    );
    for (const follower of this.#followers.values()) follower.advanceBy(moved);
  }

  stun(): void {
    if (!this.shooter) this.cancel();
  }

  /** A shot that is written in code is an Actor, which Excalibur moves. A pack's is left to the combat. */
  launch({ name, attack, x, y, angle }: Shot): boolean {
    this.#shotsContext = this.holder.context;
    if (attack.id !== undefined) return false;
    const placement = new Placement(this.#entity, 'picture');
    if (!placement.read()) return true;
    warnIfOutsideWorld(this.#entity);
    const { scene, motions } = this.holder.context!;
    const { scaleX, scaleY } = placement.stretch;
    const projectile = new ex.Actor({
      name,
      pos: ex.vec(x, y),
      vel: ex.Vector.fromAngle(angle).scale(attack.flight!.speed),
      // Excalibur scales a picture after turning it, and the shot must point the way that it flies.
      rotation: scaleX === scaleY ? angle : Math.atan2(Math.sin(angle) / scaleY, Math.cos(angle) / scaleX),
      scale: ex.vec(scaleX, scaleY),
      z: this.#entity.get(ex.TransformComponent).globalZ,
      collisionType: ex.CollisionType.PreventCollision,
      graphic: (attack.given as AttackDefinition).projectile?.graphic,
    });
    // Mirrored, not turned over, so that it stays the right way up.
    projectile.graphics.flipVertical = placement.isMirrored && this.timed?.window.aim === undefined;
    const { events } = this.holder;
    const shot = this.holder.arm(projectile, this.owner);
    shot.launchedAt = motions;
    shot.definitions = new Map([[name, attack]]);
    shot.holder.events.on('hit', (event) => events.emit('hit', event));
    shot.holder.events.on('blocked', (event) => events.emit('blocked', event));
    shot.holder.events.on('ended', () => projectile.isKilled || projectile.kill());
    scene.add(projectile);
    shot.start(name);
    this.#emit('launched', { attack: name, projectile });
    return true;
  }

  report(report: RawAttackEvent): void {
    const { attack } = report;
    // Excalibur is half-way through removing a component that has no owner, and no listener can work with that.
    if (report.event === 'ended' && this.#entity) this.#emit('ended', { attack, wasCancelled: report.wasCancelled });
    if (report.event === 'released') this.#emit('released', { attack });
    if (report.event === 'blocked') this.#emit('blocked', { attack, point: ex.vec(report.point.x, report.point.y) });
    if (report.event !== 'hit') return;
    const { baseDamage, id } = this.find(attack);
    if (baseDamage === undefined && id === undefined && !this.perks) {
      warn(
        this.owner,
        `does no damage with "${attack}". Give it a baseDamage, which only the player of a run can do without.`,
      );
    }
    const { entity: target, unit } = identify(report.target);
    const point = ex.vec(report.point.x, report.point.y);
    this.#emit('hit', { attack, target, result: report.result, point, ...(unit && { targetUnit: unit }) });
  }

  /** Looks up what its attacks name, or throws and changes nothing. */
  link({ services: { library } }: Combat): void {
    const pending = [...this.definitions].filter(([, attack]) => attack.isPending).map(([name]) => name);
    this.definitions = new Map([...this.definitions].map(([name, attack]) => [name, linkAttack(attack, library)]));
    for (const name of pending) this.reopen(name);
    const started = this.timed?.window;
    if (!started?.attack.isPending) return;
    this.timed = undefined;
    this.start(started.name, { aim: started.aim });
  }

  /** Its actor is leaving the scene. What is open by hand will begin again with new windows. */
  stop(): void {
    this.cancel();
    // One that a listener of `ended` has just started goes on, if the actor comes back.
    this.timed?.window.lift();
    for (const { name } of this.windows) this.reopen(name);
  }

  /** Puts its windows where the actor is, sweeping nothing: all of them, or those that no tick has seen. */
  place(which: 'all' | 'new'): void {
    for (const window of this.allWindows) {
      const isOver = window === this.timed?.window && this.timed.phase === 'recovery';
      if (isOver || window.attack.boxes?.length === 0) continue;
      if (which === 'all' || !this.#followers.has(window)) this.carry(window, false);
    }
  }

  override changed(): void {
    super.changed();
    const { timed, holder } = this;
    if (this.isBusy) holder.context?.placeSoon(holder);
    if (timed === this.#shown?.timed) return this.#shown?.animation?.show(timed!.overallProgress);
    const last = this.#shown;
    last?.animation?.close();
    const source = (timed?.config as AttackDefinition | undefined)?.animation;
    const graphics = timed?.window.attack.flight ? undefined : this.#entity?.get(ex.GraphicsComponent);
    if (timed && graphics) warnIfFlipped(this.#entity, timed.window, source);
    this.#shown = timed && { timed, animation: source && graphics && new AttackAnimation(graphics, source) };
    if (last?.animation && last.timed.isOver) holder.context?.announce('end', () => last.animation!.emitEnd());
  }

  protected get attacker(): Attacker {
    return this;
  }

  protected get joined(): Combat | undefined {
    return this.holder.context?.combat;
  }

  protected override get ownPerks(): Perks | undefined {
    return healthOf(this.#entity)?.isFromRun ? this.joined?.services.pipeline.perks : undefined;
  }

  get #entity(): ex.Entity {
    return this.holder.owner!;
  }

  #emit<E extends keyof AttackEvents>(event: E, payload: AttackEvents[E]): void {
    const { events, context = this.#shotsContext } = this.holder;
    if (context) context.announce(event, () => events.emit(event, payload));
    else events.emit(event, payload);
  }

  #addFollower(window: HitWindow): Follower {
    const { boxes } = window.attack;
    const fit = (body: Body, fitted: readonly Box[]) => {
      if (fitted.length === 0 && !boxes) {
        warn(this.#entity, `hits nothing with "${window.name}". Give the attack a shape, or the actor a collider.`);
      }
      window.fit(body, boxes ? fitted : fitted.flatMap(withSkin));
    };
    const follower = new Follower({ world: this.combat.world, entity: this.#entity, actor: this.source, boxes, fit });
    this.#followers.set(window, follower);
    return follower;
  }
}
