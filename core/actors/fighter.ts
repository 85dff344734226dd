// What the player and enemies have in common: a solid body, health, statuses, a facing, knockback and an attack.
// Motion is an intent, stated afresh on every tick, so none of it needs saving.
import { z } from 'zod';
import { Statuses, savedStatusesSchema } from '../effects/statuses.js';
import { requireFinite } from '../foundation/checks.js';
import { Emitter } from '../foundation/emitter.js';
import { lookUp } from '../foundation/lookup.js';
import { atan2, cos, hypot, sin } from '../foundation/maths.js';
import type { Point, Team } from '../foundation/vocabulary.js';
import type { Body } from '../physics/body.js';
import { type DamageContext, type DamageResult, rejectedHit } from '../rules/damage.js';
import type { Health } from '../rules/health.js';
import type { Defender } from './blows.js';
import { copyMemory, type Memory, savedMemory } from './memory.js';
import { MAX_SPEED, savedCoordinate, savedCount, savedSpeed } from './saved-fields.js';
import type { Surroundings } from './surroundings.js';
import { type AttackView, Swing, savedSwingSchema } from './swing.js';

const unit = z.number().min(-1.001).max(1.001);

export const savedFighterSchema = z.strictObject({
  x: savedCoordinate,
  y: savedCoordinate,
  facingX: unit,
  facingY: unit,
  knockX: savedSpeed,
  knockY: savedSpeed,
  stateTicks: savedCount,
  invulnerableTicks: savedCount,
  memory: savedMemory,
  statuses: savedStatusesSchema,
  swing: savedSwingSchema.nullable(),
});

type SavedFighter = z.infer<typeof savedFighterSchema>;

interface Build {
  readonly radius: number;
  readonly hurtRadius: number;
  readonly mass: number;
}

/** Not `clamp`, whose choice between a fraction and an import makes V8 allocate for every enemy on every tick. */
const limited = (speed: number) => Math.min(MAX_SPEED, Math.max(-MAX_SPEED, speed));

/** A body in the built-in `Arena`. */
export abstract class Fighter<Events> extends Emitter<Events> implements Point {
  abstract readonly team: Team;
  abstract readonly health: Health;
  readonly statuses = new Statuses();

  // A number field that starts as undefined makes V8 allocate on every write, so each starts at 0.
  #x = 0;
  #y = 0;
  #previousX = 0;
  #previousY = 0;
  // A unit vector, so that a crowd can turn toward its target with no trigonometry.
  #facingX = 1;
  #facingY = 0;
  #walkX = 0;
  #walkY = 0;
  #isPassingThrough = false;
  #knockX = 0;
  #knockY = 0;
  #stateTicks = 0;
  #memory: Memory | undefined;
  #build: Build = { radius: 0, hurtRadius: 0, mass: 1 };
  #body: Body<Defender> | undefined;
  #swing: Swing | undefined;
  #isRetired = false;
  readonly #surroundings: Surroundings;

  /** @internal */
  constructor(surroundings: Surroundings, { x, y }: Point) {
    super(surroundings.events.onListenerError);
    this.#surroundings = surroundings;
    this.#x = this.#previousX = x;
    this.#y = this.#previousY = y;
  }

  get actorId(): string {
    return this.health.actorId;
  }

  get armour(): number {
    return this.health.armour;
  }

  get currentHp(): number {
    return this.health.currentHp;
  }

  get maxHp(): number {
    return this.health.maxHp;
  }

  get x(): number {
    return this.#x;
  }

  get y(): number {
    return this.#y;
  }

  /** Where it was a tick ago, for drawing between ticks. */
  get previousX(): number {
    return this.#previousX;
  }

  get previousY(): number {
    return this.#previousY;
  }

  /** Of its solid body. */
  get radius(): number {
    return this.#build.radius;
  }

  /** The way it looks, in radians. */
  get facing(): number {
    return atan2(this.#facingY, this.#facingX);
  }

  /** Whole ticks spent in its present state. Hit-stop does not count. */
  get stateTicks(): number {
    return this.#stateTicks;
  }

  /** The attack in progress. */
  get attack(): AttackView | undefined {
    return this.#swing;
  }

  /** Its behaviour's or state's notes: plain JSON, saved with the run. */
  get memory(): Memory {
    this.#memory ??= {};
    return this.#memory;
  }

  /** Down the one damage path, with events, statuses and triggers. */
  receiveDamage(context: DamageContext): DamageResult {
    if (this.#isRetired) return rejectedHit('dead');
    const { events, pipeline } = this.#surroundings;
    return events.hold(() => pipeline.strike(this, context));
  }

  /** Knockback, in pixels per second for a mass of 1. It replaces what is left of the last. */
  push(vx: number, vy: number): void {
    const [x, y] = [requireFinite(vx, "A push's vx"), requireFinite(vy, "A push's vy")];
    this.#knockX = limited(x / this.#build.mass);
    this.#knockY = limited(y / this.#build.mass);
  }

  /** Moves for this tick, in pixels per second. Statuses may slow it. */
  move(vx: number, vy: number, options?: { readonly passesThroughBodies: boolean }): void {
    this.#walkX = requireFinite(vx, "A move's vx");
    this.#walkY = requireFinite(vy, "A move's vy");
    this.#isPassingThrough = options?.passesThroughBodies ?? false;
  }

  /** Turns at once, to an angle in radians. */
  face(angle: number): void {
    this.#facingX = cos(requireFinite(angle, 'A facing'));
    this.#facingY = sin(angle);
  }

  /** @internal */
  faceAlong(dx: number, dy: number): void {
    const length = requireFinite(hypot(dx, dy), 'The distance to what is faced');
    if (length < 1e-9) return;
    this.#facingX = dx / length;
    this.#facingY = dy / length;
  }

  /** @internal The end of the decide step: intent and knockback become the body's velocity. */
  commitMotion(): void {
    const body = this.#body;
    const pace = this.statuses.speedMultiplier;
    if (body) {
      body.setVelocity(limited(this.#walkX * pace + this.#knockX), limited(this.#walkY * pace + this.#knockY));
      if (body.passesThroughBodies !== this.#isPassingThrough) body.passesThroughBodies = this.#isPassingThrough;
    }
    this.#stateTicks++;
    if (this.#knockX !== 0 || this.#knockY !== 0) {
      const { decay, restSpeed } = this.#surroundings.content.balance.knockback;
      const kept = hypot(this.#knockX, this.#knockY) * decay > restSpeed ? decay : 0;
      this.#knockX *= kept;
      this.#knockY *= kept;
    }
  }

  /** @internal */
  followBody(): void {
    this.#previousX = this.#x;
    this.#previousY = this.#y;
    if (!this.#body) return;
    this.#x = this.#body.x;
    this.#y = this.#body.y;
  }

  /** @internal The end of the resolve step. */
  endTick(): void {
    this.#surroundings.pipeline.advanceStatuses(this);
    this.health.tick();
    this.standStill();
  }

  /** @internal Forgets this tick's intent. */
  standStill(): void {
    this.#walkX = this.#walkY = 0;
    this.#isPassingThrough = false;
  }

  /** @internal It leaves without dying. Whoever still holds it cannot reach the run through it. */
  retire(): void {
    this.leaveWorld();
    this.#isRetired = true;
  }

  /** @internal */
  protected get isRetired(): boolean {
    return this.#isRetired;
  }

  /** @internal */
  protected leaveWorld(): void {
    this.cancelAttack();
    this.#body?.remove();
    this.#body = undefined;
    this.#knockX = this.#knockY = 0;
    this.standStill();
  }

  /** @internal */
  protected enterWorld(build: Build, { x, y }: Point = this): void {
    const { radius, hurtRadius, mass } = build;
    this.leaveWorld();
    this.#build = build;
    this.#x = this.#previousX = x;
    this.#y = this.#previousY = y;
    const shape = { kind: 'circle', radius } as const;
    this.#body = this.#surroundings.world.addBody({ team: this.team, x, y, actor: this, shape, mass });
    this.#body.addHurtbox({ shape: { kind: 'circle', radius: hurtRadius } });
  }

  /** @internal */
  protected restartStateTicks(): void {
    this.#stateTicks = 0;
  }

  /** @internal An enemy's base damage. */
  protected get attackStat(): number {
    return 0;
  }

  /** @internal */
  protected beginSwing(attackId: string, recoveryMultiplier = 1): void {
    const config = lookUp(this.#surroundings.content.attacks, 'attack', attackId);
    this.cancelAttack();
    this.#swing = this.#makeSwing(attackId, this.facing, config.recoveryTicks * recoveryMultiplier);
    this.#swing?.announce('attack_started');
  }

  /** @internal Plays one tick of the attack, aiming it along the facing while it tracks. False once it is over. */
  protected advanceSwing(speed: number): boolean {
    const swing = this.#swing;
    if (swing?.isTracking) swing.angle = this.facing;
    if (!swing?.advance(speed)) {
      this.#swing = undefined;
      return false;
    }
    if (swing.phase === 'active' && swing.config.lunge !== 0) {
      this.move(swing.lungeX * speed, swing.lungeY * speed, swing.config);
    }
    return true;
  }

  /** @internal */
  protected get isTracking(): boolean {
    return this.#swing?.isTracking ?? false;
  }

  /** @internal */
  protected cancelAttack(): void {
    this.#swing?.closeWindow();
    this.#swing = undefined;
  }

  /** @internal */
  protected saveFighter(): SavedFighter {
    return {
      x: this.#x,
      y: this.#y,
      facingX: this.#facingX,
      facingY: this.#facingY,
      knockX: this.#knockX,
      knockY: this.#knockY,
      stateTicks: this.#stateTicks,
      invulnerableTicks: this.health.invulnerableTicks,
      memory: this.#memory ? copyMemory(this.#memory) : {},
      statuses: this.statuses.snapshot(),
      swing: this.#swing?.snapshot() ?? null,
    };
  }

  /** @internal Call it once every actor is in the world, since a window names those that it has hit. */
  restoreFighter(saved: SavedFighter, actors: ReadonlyMap<string, Defender>): void {
    this.#facingX = saved.facingX;
    this.#facingY = saved.facingY;
    this.#knockX = saved.knockX;
    this.#knockY = saved.knockY;
    this.#stateTicks = saved.stateTicks;
    this.#memory = copyMemory(saved.memory);
    this.health.setInvulnerable(saved.invulnerableTicks);
    this.statuses.restore(saved.statuses, this.#surroundings.content.statuses);
    if (!saved.swing) return;
    this.#swing = this.#makeSwing(saved.swing.id, saved.swing.angle, saved.swing.recoveryTicks);
    this.#swing?.restore(saved.swing, actors);
  }

  #makeSwing(attackId: string, angle: number, recoveryTicks: number): Swing | undefined {
    const config = lookUp(this.#surroundings.content.attacks, 'attack', attackId);
    const body = this.#body;
    return (
      body &&
      new Swing(this.#surroundings, { config, wielder: this, body, attack: this.attackStat, angle, recoveryTicks })
    );
  }
}
