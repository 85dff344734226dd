// The attacks behind an AttackComponent. It says where the Actor is, and puts events in Excalibur's terms. The
// rules are all in the class that it extends.
import * as ex from 'excalibur';
import type { AttackGroup } from '../../core/combat/attack-group.js';
import type { FireOptions } from '../../core/combat/aim-options.js';
import type { Attacker, RawAttackEvent } from '../../core/combat/attacker.js';
import { Attacks } from '../../core/combat/attacks.js';
import type { Attack } from '../../core/combat/attack.js';
import type { Combatant, Credit, Perks } from '../../core/combat/combatant.js';
import type { Combat } from '../../core/combat/combat.js';
import type { HitWindow } from '../../core/combat/hit-window.js';
import { linkAttack } from '../../core/combat/library.js';
import type { Shot } from '../../core/combat/projectile.js';
import { withSkin } from '../../core/combat/skin.js';
import type { TimedAttack } from '../../core/combat/timed-attack.js';
import type { UnitHealth } from '../../core/combat/unit-health.js';
import { Column } from '../../core/combat/unit-columns.js';
import { type Point, type TeamOrNeutral, TICK_RATE } from '../../core/foundation/vocabulary.js';
import type { Body } from '../../core/physics/body.js';
import type { Box } from '../../core/physics/shape.js';
import { Follower } from '../shapes/follower.js';
import { Placement, setWorldPosition, warnIfOutsideWorld } from '../shapes/placement.js';
import { warn } from '../warnings.js';
import { slideEntity } from './actor-unit.js';
import { AttackAnimator } from './attack-animation.js';
import type { AttackEvents } from './attack-definition.js';
import { healthOf } from './health-component.js';
import { type Member, notInScene, type SceneContext } from './membership.js';
import { defaultIdOf, identify } from './parties.js';
import { createShotActor } from './shot-actor.js';

/** @internal What it needs of its component. */
export interface AttackHolder extends Member {
  readonly events: ex.EventEmitter<AttackEvents>;
  /** Gives a shot's actor attacks of its own. */
  addAttacksTo(projectile: ex.Actor, source: ex.Entity): ActorAttacks;
  attacksOf(entity: ex.Entity): ActorAttacks | undefined;
}

/** @internal */
export class ActorAttacks extends Attacks implements Attacker {
  /** After every unit's, in the order that they begin. */
  override serial = Number.MAX_SAFE_INTEGER;
  readonly holder: AttackHolder;
  /** Who fired it, if its actor is a bullet. */
  shooter: ex.Entity | undefined;
  /** If another component launched its actor, the scene's `motions` at that time. */
  launchedAt: number | undefined;
  /** Where its shots from packs fly. They go on reporting after its actor has left. */
  #shotsContext: SceneContext | undefined;
  /** Gets its events too, if its actor is a shot. */
  #launcher: ActorAttacks | undefined;
  /** A unit with no actor that has reflected it. */
  #unitShooter: Combatant | undefined;
  /** Its shooter's, as it was launched. */
  #attackStat: number | undefined;
  #isFiring = false;
  #lentSpeed = 1;
  readonly #followers = new Map<HitWindow, Follower>();
  readonly #animator = new AttackAnimator();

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

  get source(): Combatant | undefined {
    return this.#unitShooter ?? healthOf(this.owner);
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

  get flightSpeed(): number {
    return this.#entity.get(ex.MotionComponent)?.vel.magnitude ?? 0;
  }

  get vitals(): UnitHealth | undefined {
    return healthOf(this.#entity)?.combatUnit.health;
  }

  get perks(): Perks | undefined {
    return healthOf(this.owner)?.isFromRun ? this.joined?.services.pipeline.perks : undefined;
  }

  /** A bullet flies on when its shooter has died. */
  override get isDead(): boolean {
    return healthOf(this.#entity)?.isAlive === false;
  }

  /** A shot's life counts from its first move, so that its range is the same at any frame rate. */
  override get speed(): number {
    return this.launchedAt === this.holder.context?.motions ? 0 : super.speed;
  }

  override begin(...start: Parameters<Attacks['begin']>): TimedAttack {
    this.#lentSpeed = super.lentSpeed;
    return super.begin(...start);
  }

  override attackStatFor(attack: Attack): number {
    return (
      this.#attackStat ?? healthOf(this.owner)?.combatUnit.health.attackStatFor(attack) ?? super.attackStatFor(attack)
    );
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
    follower.isUpright = window.root.upright;
    if (isSwept) follower.follow(this.holder.context!.share);
    else follower.place();
    if (window.hitbox?.minSpeed) window.hitbox.speedBefore = this.#entity.get(ex.BodyComponent)?.oldVel.magnitude || 0;
  }

  reshape(window: HitWindow): void {
    this.#followers.get(window)?.reshape(window.attack.boxes);
  }

  drop(window: HitWindow): void {
    this.#followers.get(window)?.remove();
    this.#followers.delete(window);
  }

  lunge(vx: number, vy: number): void {
    const health = healthOf(this.#entity);
    const scale = (health?.combatUnit.get(Column.pace) ?? 1) / TICK_RATE;
    const moved = slideEntity(
      health?.owner ?? this.#entity,
      { x: vx * scale, y: vy * scale },
      this.combat,
      health?.combatUnit.outline,
    );
    for (const follower of this.#followers.values()) follower.advanceBy(moved);
  }

  override stun(ticks: number): void {
    if (!this.shooter) super.stun(ticks);
  }

  /** A `died` listener may well kill the actor first. */
  override fire(name: string, options?: FireOptions): boolean {
    this.#shotsContext = this.holder.context;
    this.#isFiring = true;
    try {
      return super.fire(name, options);
    } finally {
      this.#isFiring = false;
    }
  }

  fly(angle: number, speed: number, from?: Point): void {
    const transform = this.#entity.get(ex.TransformComponent);
    transform.rotation += angle - (this.heading ?? angle);
    this.#entity.get(ex.MotionComponent).vel = ex.Vector.fromAngle(angle).scale(speed);
    if (!from) return;
    setWorldPosition(transform.get(), from.x, from.y);
    this.place('all');
  }

  changeHands(owner: Combatant): void {
    const { entity, unit } = identify(owner);
    this.shooter = entity ?? this.#entity;
    this.#unitShooter = unit?.actor;
    this.#launcher = entity && this.holder.attacksOf(entity);
    this.team = owner.combatUnit?.team ?? owner.team;
    // Its body stands for its last owner, whom it could not hit.
    for (const window of this.allWindows) window.lift();
  }

  /** A shot that is written in code is an Actor, which Excalibur moves. A pack's is left to the combat. */
  launch(launched: Shot): boolean {
    const { name, attack, attackStat, multiplier } = launched;
    this.#shotsContext = this.holder.context;
    if (attack.id !== undefined) return false;
    const placement = new Placement(this.#entity, 'picture');
    if (!placement.read(this.#isFiring)) return true;
    warnIfOutsideWorld(this.#entity);
    const { scene, motions } = this.holder.context!;
    const projectile = createShotActor(launched, placement.stretch, this.#entity.get(ex.TransformComponent).globalZ);
    // Mirrored, not turned over, so that it stays the right way up.
    projectile.graphics.flipVertical = placement.isMirrored && this.timed?.window.aim === undefined;
    const shot = this.holder.addAttacksTo(projectile, this.owner);
    shot.launchedAt = motions;
    shot.#launcher = this;
    shot.#attackStat = attackStat;
    shot.definitions = new Map([[name, attack]]);
    shot.holder.events.on('ended', () => projectile.isKilled || projectile.kill());
    scene.add(projectile);
    shot.start(name);
    shot.timed!.window.multiplier = multiplier;
    this.#emit('launched', { attack: name, projectile });
    return true;
  }

  report(report: RawAttackEvent): void {
    // Excalibur is half-way through removing a component that has no owner, and no listener can work with that.
    if (report.event === 'launched' || (report.event === 'ended' && !this.#entity)) return;
    if (report.event === 'hit') this.#warnIfHarmless(report.attack);
    const { event, ...payload } = report;
    if ('point' in report) Object.assign(payload, { point: ex.vec(report.point.x, report.point.y) });
    if ('normal' in report) Object.assign(payload, { normal: ex.vec(report.normal!.x, report.normal!.y) });
    if ('target' in report) {
      const { entity: target, unit } = identify(report.target);
      Object.assign(payload, { target }, unit && { targetUnit: unit });
    }
    this.#emit(event, payload as AttackEvents[typeof event]);
  }

  /** Looks up what its attacks name, or throws and changes nothing. */
  link(combat: Combat): void {
    combat.teams.bitsOf(this.ownTeam);
    const pending = [...this.definitions].filter(([, attack]) => attack.isPending).map(([name]) => name);
    this.definitions = new Map([...this.definitions].map(([name, attack]) => [name, linkAttack(attack, combat)]));
    for (const name of pending) this.reopen(name);
    const started = this.timed?.window;
    if (!started?.attack.isPending) return;
    this.timed = undefined;
    this.start(started.name, { aim: started.aim });
  }

  /** Its actor is leaving the scene. What was opened with `open` will begin again with new windows. */
  stop(): void {
    this.queued = undefined;
    this.cancel();
    // One that a listener of `ended` has just started goes on, if the actor comes back.
    this.timed?.window.lift();
    for (const { name } of this.windows) this.reopen(name);
  }

  /** Puts its windows where the actor is, with no sweep: all of them, or those that no tick has seen. */
  place(which: 'all' | 'new'): void {
    for (const window of this.allWindows) {
      const isOver = window === this.timed?.window && this.timed.phase === 'recovery';
      if (isOver || window.root.boxes?.length === 0) continue;
      if (which === 'all' || !this.#followers.has(window)) this.carry(window, false);
    }
  }

  override changed(): void {
    super.changed();
    const { timed, holder } = this;
    if (this.isBusy) holder.context?.placeSoon(holder);
    this.#animator.update(holder, timed);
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

  /** The run's attack speed is fixed when the attack begins. The `attackSpeed` stat applies at once, as a unit's does. */
  protected override get lentSpeed(): number {
    return this.#lentSpeed;
  }

  get #entity(): ex.Entity {
    return this.holder.owner!;
  }

  #warnIfHarmless(name: string): void {
    const attack = this.find(name);
    const hasDamage = attack.timeline.some((frame) => frame.attack.baseDamage !== undefined);
    if (hasDamage || attack.id !== undefined || this.perks || this.attackStatFor(attack) > 0) return;
    warn(this.owner, `does no damage with "${name}". Give it a baseDamage, or give its owner an attack stat.`);
  }

  #emit<E extends keyof AttackEvents>(event: E, payload: AttackEvents[E]): void {
    const { events, context = this.#shotsContext } = this.holder;
    const listeners =
      this.#launcher && event !== 'released' && event !== 'ended' ? [this.#launcher.holder.events, events] : [events];
    const emit = () => listeners.forEach((each) => each.emit(event, payload));
    if (context) context.announce(event, emit);
    else emit();
  }

  #addFollower(window: HitWindow): Follower {
    const { boxes, contactMargin } = window.attack;
    const fit = (body: Body, fitted: readonly Box[]) => {
      if (fitted.length === 0 && !boxes) {
        warn(this.#entity, `hits nothing with "${window.name}". Give the attack a shape, or the actor a collider.`);
      }
      window.fit(body, boxes ? fitted : fitted.flatMap((box) => withSkin(box, contactMargin)));
    };
    const follower = new Follower({ world: this.combat.world, entity: this.#entity, actor: this.source, boxes, fit });
    this.#followers.set(window, follower);
    return follower;
  }
}
