import { EnemyBase } from './enemy-base.js';
import type { SavedEnemy } from './saved-fighters.js';
import type { BossConfig, Move } from './schemas/enemy.js';

/** An enemy whose moves, pace and behaviour change as it loses HP. */
export class BossActor extends EnemyBase {
  /** −1 until the first has begun. */
  #phase = -1;

  override get config(): BossConfig {
    return super.config as BossConfig;
  }

  /** The index in `config.phases`. It never decreases. */
  get phase(): number {
    return Math.max(0, this.#phase);
  }

  override get speed(): number {
    return super.speed * this.#phaseConfig.speedMultiplier;
  }

  /** @internal */
  override decide(): void {
    const isAwake = this.state !== 'IDLE' || this.stateTicks >= this.config.spawnTicks;
    const next = this.config.phases[this.#phase + 1];
    if (isAwake && next && (this.#phase < 0 || this.currentHp / this.maxHp <= next.hpAtMost)) this.#beginNextPhase();
    super.decide();
  }

  /** @internal */
  override snapshot(): SavedEnemy {
    return { ...super.snapshot(), phase: this.#phase };
  }

  /** @internal */
  override restore(saved: SavedEnemy): void {
    super.restore(saved);
    this.#phase = Math.min(saved.phase ?? 0, this.config.phases.length - 1);
    this.useBehaviour(this.#phaseConfig.behaviour ?? this.config.behaviour);
  }

  /** @internal */
  protected override get moves(): readonly Move[] {
    return this.#phaseConfig.moves;
  }

  /** @internal */
  protected override get restTicks(): number {
    return this.#phaseConfig.restTicks ?? super.restTicks;
  }

  get #phaseConfig(): BossConfig['phases'][number] {
    return this.config.phases[this.phase]!;
  }

  #beginNextPhase(): void {
    const phase = ++this.#phase;
    const { opener, behaviour, invulnerableTicks } = this.#phaseConfig;
    this.changeState('CHASE');
    this.scheduler.forget();
    this.useBehaviour(behaviour ?? this.config.behaviour);
    this.health.setInvulnerable(invulnerableTicks);
    if (opener !== undefined && !this.statuses.isStunned) this.startAttack(opener);
    if (phase > 0)
      this.context.events.publish('boss_phase_changed', { actorId: this.actorId, bossId: this.enemyId, phase });
  }
}
