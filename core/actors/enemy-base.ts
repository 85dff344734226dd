import type { Credit, Guard } from '../combat/combatant.js';
import { meetHit } from '../combat/stance.js';
import { Column } from '../combat/unit-columns.js';
import { fireVolley } from '../combat/volley.js';
import { invalidArgument } from '../foundation/checks.js';
import type { DamageResult } from '../foundation/damage.js';
import { ScabbardError } from '../foundation/errors.js';
import { lookUp } from '../foundation/lookup.js';
import { atan2, clamp, hypot, wrapAngle } from '../foundation/maths.js';
import type { RandomStream } from '../foundation/rng-service.js';
import { type Point, type Team, TICK_RATE } from '../foundation/vocabulary.js';
import type { ArenaContext } from './arena-context.js';
import type { EnemyKind } from './enemy-kinds.js';
import { Fighter } from './fighter.js';
import { MoveScheduler } from './move-scheduler.js';
import { ENEMY_STATES, type SavedEnemy } from './saved-fighters.js';
import type { CreatureConfig, Move } from './schemas/enemy.js';

const STATE_OF_PHASE = { windup: 'WINDUP', active: 'ATTACK', recovery: 'RECOVER' } as const;

/** What an enemy is doing. */
export type EnemyState = (typeof ENEMY_STATES)[number];

/** A read-only view of an enemy's target. */
export interface EnemyTarget extends Point {
  readonly actorId: string;
  readonly currentHp: number;
}

/**
 * Enemy AI: called once per tick while the enemy is free to move and attack. For runs to replay, it must keep its state
 * in `enemy.memory`, and use `enemy.random` and `PortableMath`.
 */
export type Behaviour = (enemy: EnemyBase, target: EnemyTarget) => void;

interface EnemyEvents {
  died: { readonly actorId: string; readonly sourceId: string | null };
}

/** An enemy in the `Arena`: an archetype from a pack, driven by a named behaviour. */
export class EnemyBase extends Fighter<EnemyEvents> {
  /** Unique in the run, and kept across a restore. */
  readonly serial: number;
  /** @internal */
  protected readonly scheduler = new MoveScheduler();

  readonly #kind: EnemyKind;
  #config!: CreatureConfig & { readonly moves?: readonly Move[] };
  #behaviour!: Behaviour;
  #behaviourName = '';
  #state: EnemyState = 'IDLE';
  #stunTicks = 0;
  #target: EnemyTarget | undefined;
  #isMarching = false;

  /** @internal */
  constructor(context: ArenaContext, kind: EnemyKind, serial: number, at: Point) {
    super(context, kind.traits, `${kind.traits.name}#${serial}`);
    this.serial = serial;
    this.#kind = kind;
    this.combatUnit.enterWorld(at);
  }

  /** Sets its archetype and its first target. The arena does this once, as it spawns. */
  initialize(config: CreatureConfig, target?: EnemyTarget): void {
    if (this.#config) throw new ScabbardError('INVALID_ARGUMENT', `${this.actorId} is already initialized.`);
    this.useBehaviour(config.behaviour);
    this.#config = config;
    this.acquireTarget(target);
    if (target) this.faceAlong(target.x - this.x, target.y - this.y);
  }

  get config(): CreatureConfig {
    return this.#config;
  }

  /** Its archetype's id. `actorId` names this one enemy. */
  get enemyId(): string {
    return this.#config.id;
  }

  /** The team that it fights for now. A neutral counts as an `enemy`. */
  get team(): Team {
    return this.combatUnit.health.team;
  }

  /** Whether it is on the player's side now: summoned, charmed, or of an allied team. */
  get isAlly(): boolean {
    const { team } = this.combatUnit;
    return team === 'player' || !this.context.combat.isHostile('player', team);
  }

  /** Whether it is on no side, as a barrel or a trap is. A fight does not wait for its death. */
  get isNeutral(): boolean {
    return this.combatUnit.team === 'neutral';
  }

  get state(): EnemyState {
    return this.#state;
  }

  get isElite(): boolean {
    return this.#kind.isElite;
  }

  /** Whether it has a shield, and the shield is up. */
  get isGuarding(): boolean {
    const state = this.#state;
    if (this.#config.guard === undefined || this.statuses.isStunned) return false;
    return state === 'CHASE' || state === 'IDLE' || state === 'WINDUP';
  }

  /** Pixels per second, before statuses. */
  get speed(): number {
    return this.#kind.speed;
  }

  get target(): EnemyTarget | undefined {
    return this.#target;
  }

  /** The run's combat stream. */
  get random(): RandomStream {
    return this.context.stream;
  }

  /** The player or another actor of the fight; with none, it stands idle. */
  acquireTarget(target: EnemyTarget | undefined): void {
    if (target !== undefined && !(target instanceof Fighter)) {
      throw invalidArgument("An enemy's target", 'the player or an enemy of this fight', target);
    }
    this.#leaveMarch();
    this.#target = target;
  }

  /** Every change of state passes through here. Nothing follows `DEAD`. */
  changeState(next: EnemyState): void {
    if (next === this.#state || this.#state === 'DEAD') return;
    if (!ENEMY_STATES.includes(next))
      throw invalidArgument("An enemy's state", `one of ${ENEMY_STATES.join(', ')}`, next);
    if (next === 'DEAD' && this.health.isAlive) return this.die();
    this.#leaveMarch();
    if (next !== 'WINDUP' && next !== 'ATTACK' && next !== 'RECOVER') {
      if (this.attack) this.scheduler.rest(this.restTicks);
      this.cancelAttack();
    }
    if (next === 'HURT') this.#stunTicks = this.#config.hurtTicks;
    this.#state = next;
    this.restartStateTicks();
  }

  /** Kills it immediately. It does nothing if already dead. */
  die(sourceId?: string): void {
    if (!this.health.isAlive || this.isRetired) return;
    const { combat, pipeline } = this.context;
    combat.hold(() => {
      this.health.setCurrentHp(0);
      pipeline.reportDeath(this, sourceId === undefined ? undefined : { sourceId, cause: sourceId });
      pipeline.triggers.answer(this, { on: 'death', depth: 0 });
      this.#fall(sourceId ?? null);
    });
  }

  /** The distance from its centre to a point. */
  distanceTo(point: Point): number {
    return hypot(point.x - this.x, point.y - this.y);
  }

  /** Line of sight: whether no wall tile lies between it and a point. */
  canSee(point: Point): boolean {
    return this.context.pathfinder.canSee(this, point);
  }

  /** Pathfinding: the next point to walk toward, to reach a point around walls. */
  waypointTo(point: Point): Point {
    return this.context.pathfinder.waypoint(this, point, this.radius);
  }

  /** Turns for this tick, as fast as its archetype can. */
  turnToward(point: Point): void {
    const { turnRate } = this.#config;
    const dx = point.x - this.x;
    const dy = point.y - this.y;
    if (turnRate === undefined) return this.faceAlong(dx, dy);
    const { facing } = this;
    this.face(facing + clamp(wrapAngle(atan2(dy, dx) - facing), -turnRate / TICK_RATE, turnRate / TICK_RATE));
  }

  /** Starts one of its moves, if any is ready, in range and in sight. */
  tryAttack(): boolean {
    const target = this.#target;
    if (!target || this.#state !== 'CHASE') return false;
    const distance = this.distanceTo(target);
    this.catchUp();
    if (!this.scheduler.hasMove(this.moves, distance, this) || !this.canSee(target)) return false;
    const move = this.scheduler.choose(this.moves, distance, this, this.random);
    this.startAttack(move.attack);
    return true;
  }

  /** Starts any attack of the packs, along its facing, ready or not. It pays what it can of the costs. */
  startAttack(attackId: string): void {
    if (this.#state === 'DEAD') return;
    this.beginAttack(attackId);
    this.changeState('WINDUP');
  }

  /** @internal */
  decide(): void {
    this.#leaveMarch();
    const unit = this.combatUnit;
    // A stun or block stun leaves no pace, so a burning crowd's statuses need not be read.
    if ((unit.get(Column.pace) === 0 || unit.get(Column.isFrozen) !== 0) && this.#waits()) return;
    if (this.#target && this.#target.currentHp <= 0) this.#target = undefined;
    const target = this.#target;
    if (this.#state === 'HURT' && this.stateTicks >= this.#stunTicks) this.changeState('CHASE');
    if (this.#state === 'IDLE' && target && this.stateTicks >= this.#config.spawnTicks) this.changeState('CHASE');
    if (this.#state === 'CHASE') {
      if (target) this.#behave(target);
      else this.changeState('IDLE');
    }
    const state = this.#state;
    if (state === 'WINDUP' || state === 'ATTACK' || state === 'RECOVER') this.#continueAttack();
    this.scheduler.tick();
    this.commitMotion();
    const { march } = this.context;
    const { marchesBeyond, speed } = this.#kind;
    this.#isMarching = this.#state === 'CHASE' && marchesBeyond < Infinity && this.#target === march.quarry;
    if (this.#isMarching) march.join(unit.row, marchesBeyond, speed, this.radius);
  }

  /** @internal */
  override retire(): void {
    this.#leaveMarch();
    super.retire();
  }

  /** @internal */
  meetHit(bearing: number): Guard | undefined {
    const { guard } = this.#config;
    return guard && this.isGuarding ? meetHit(guard, this.facing, bearing) : undefined;
  }

  /** @internal A shorter stagger does not cut a longer one short. */
  onStaggered(ticks: number): void {
    const left = this.#state === 'HURT' ? this.#stunTicks - this.stateTicks : 0;
    if (ticks <= left || this.#state === 'DEAD') return;
    this.changeState('HURT');
    this.restartStateTicks();
    this.#stunTicks = ticks;
  }

  /** @internal */
  onDamaged(result: DamageResult, credit: Credit): void {
    if (result.isLethal) this.#fall(credit.sourceId);
  }

  /** @internal Keys are in alphabetical order, here and within, which is quickest to hash. */
  snapshot(): SavedEnemy {
    const target = this.#target;
    const { ownTeam } = this.combatUnit;
    this.catchUp();
    const saved: SavedEnemy = {
      enemyId: this.enemyId,
      fighter: this.saveFighter(),
      hp: this.currentHp,
      isElite: this.isElite,
      phase: null,
      scheduler: this.scheduler.snapshot(),
      serial: this.serial,
      state: this.#state as SavedEnemy['state'],
      stunTicks: this.#stunTicks,
      targetId: target && target.currentHp > 0 ? target.actorId : null,
    };
    if (ownTeam !== (this.#config.team ?? 'enemy')) saved.team = ownTeam;
    return saved;
  }

  /** @internal */
  restore(saved: SavedEnemy): void {
    this.#state = saved.state;
    this.#stunTicks = saved.stunTicks;
    this.scheduler.restore(saved.scheduler);
  }

  /** @internal */
  protected get moves(): readonly Move[] {
    return this.#config.moves ?? [];
  }

  /** @internal */
  protected get restTicks(): number {
    return this.#config.restTicks;
  }

  /** @internal */
  protected useBehaviour(name: string): void {
    this.#behaviour = lookUp(this.context.behaviours, 'behaviour', name);
    this.#behaviourName = name;
  }

  /** @internal */
  protected override catchUp(): void {
    if (!this.#isMarching) return;
    const turns = this.context.march.collectTurns(this.combatUnit.row);
    this.scheduler.tick(turns);
    super.catchUp(turns);
  }

  #leaveMarch(): void {
    if (!this.#isMarching) return;
    this.catchUp();
    this.context.march.leave(this.combatUnit.row);
    this.#isMarching = false;
  }

  /** Plays a tick in which hit-stop for two, a stun or block stun keeps it from acting, if this is one. */
  #waits(): boolean {
    if (this.waitsOutHitStop()) return true;
    if (this.statuses.isStunned) {
      if (this.#state !== 'HURT') this.onStaggered(1);
    } else if (!this.isHeldStill || this.attack) return false;
    this.scheduler.tick();
    this.commitMotion();
    return true;
  }

  #behave(target: EnemyTarget): void {
    try {
      this.#behaviour(this, target);
    } catch (error) {
      this.move(0, 0);
      this.context.faults.note(`The behaviour "${this.#behaviourName}" of ${this.actorId}`, error);
    }
  }

  #continueAttack(): void {
    if (this.#target && this.isTracking) this.turnToward(this.#target);
    if (this.attack?.config.frames) this.#followFrames();
    if (this.playAttack()) return this.changeState(STATE_OF_PHASE[this.attack!.phase]);
    const followUp = this.scheduler.takeFollowUp();
    if (followUp !== undefined && this.canAfford(followUp)) return this.startAttack(followUp);
    this.scheduler.rest(this.restTicks);
    this.changeState('CHASE');
  }

  /** It lets go of a charge once that is full, and cancels into its follow-up as soon as it may. */
  #followFrames(): void {
    if (this.attack!.charge === 1) this.releaseAttack();
    const next = this.scheduler.nextFollowUp;
    if (next !== undefined && this.canCancelInto(next) && this.canAfford(next))
      this.startAttack(this.scheduler.takeFollowUp()!);
  }

  #fall(sourceId: string | null): void {
    const { library, group, events } = this.context;
    const { actorId, facing } = this;
    const { projectiles = [], summons = [] } = this.#config.onDeath ?? {};
    this.changeState('DEAD');
    this.context.onEnemyDied(this.combatUnit);
    if (this.listenerCount('died')) events.defer(() => this.emit('died', { actorId, sourceId }));

    for (const volley of projectiles) {
      const [name, repeats] = [volley.projectile, { from: 0, to: volley.repeats }];
      fireVolley(this.attacks, library.volley(volley), {
        name,
        credit: this.attacks.creditFor(name),
        aim: facing,
        repeats,
      });
    }
    for (const summon of summons) group.summon(summon, this.attacks, facing, summon.enemy);
    this.combatUnit.leave();
  }
}
