import type { Attacker } from '../combat/attacker.js';
import type { Guard } from '../combat/combatant.js';
import { Countdowns } from '../combat/countdowns.js';
import { createKind, type UnitKind } from '../combat/unit-kind.js';
import { Column } from '../combat/unit-columns.js';
import { requireCount, requireNonNegative } from '../foundation/checks.js';
import type { DamageResult } from '../foundation/damage.js';
import { lookUp } from '../foundation/lookup.js';
import { hypot } from '../foundation/maths.js';
import type { Point } from '../foundation/vocabulary.js';
import type { RunState, RunStateView } from '../rules/run-state.js';
import type { ArenaContext } from './arena-context.js';
import type { ArenaInput } from './arena-input.js';
import { Fighter, kindFieldsOf } from './fighter.js';
import type { Fighters } from './saved-attacks.js';
import type { SavedPlayer } from './saved-fighters.js';
import type { AttackConfig } from './schemas/attack.js';
import { type Loadout, type PlayerConfig, playerWith } from './schemas/player.js';

/**
 * One thing that the player can be doing. It holds no state of its own: it reads `player.stateTicks`, and keeps its
 * data in `player.memory`.
 */
export interface PlayerState {
  /** Makes it an action, which a press of its id starts, and which locks and taxes can name. */
  readonly action?: {
    /** Before taxes. */
    staminaCost?(player: Player): number;
    /** The attack that it would start. That one's cooldown and costs then apply to the action. */
    attack?(player: Player): string;
    isAvailable?(player: Player): boolean;
    /** Holding its button starts it too. */
    readonly startsWhenHeld?: boolean;
  };
  enter?(player: Player, input: ArenaInput): void;
  /** Plays one tick, or returns the id of the state that takes this tick over. */
  step(player: Player, input: ArenaInput): string | undefined;
  /** Decides whether to block or parry a hit from a direction, in radians. */
  guard?(player: Player, bearing: number): Guard | undefined;
}

interface PlayerSetup {
  readonly state: RunState;
  readonly states: ReadonlyMap<string, PlayerState>;
  readonly loadout: Loadout | undefined;
}

/** Two states that hand a tick back and forth are cut off after this many turns. */
const MAX_HANDOVERS = 4;

function kindOf(config: PlayerConfig, radius: number, context: ArenaContext): UnitKind {
  const { hurtRadius, mass, hurt } = config;
  const hurtbox = { shape: { kind: 'circle', radius: hurtRadius } } as const;
  return createKind('player', {
    team: 'player',
    maxHp: 1,
    radius,
    hurtbox,
    mass,
    // Its damage comes from the run's state, as each hit lands.
    ...kindFieldsOf(config, 0, context),
    hurtTicks: hurt.ticks,
    invulnerabilityTicks: hurt.invulnerableTicks,
  });
}

/** The player in the `Arena`, whose HP and stamina are the run's. */
export class Player extends Fighter<Record<never, never>> {
  readonly team = 'player';
  /** The packs' player, with the loadout's changes. */
  readonly config: PlayerConfig;

  readonly #run: RunState;
  readonly #states: ReadonlyMap<string, PlayerState>;
  readonly #presses = new Countdowns();
  readonly #timers = new Countdowns();
  #state = 'idle';
  #heals: number;
  #staminaDelay = 0;
  #hurtTicks: number | undefined;

  /** @internal */
  constructor(context: ArenaContext, { state, states, loadout }: PlayerSetup) {
    const config = playerWith(context.content.player, loadout);
    super(context, kindOf(config, config.radius, context), 'player');
    this.config = config;
    this.combatUnit.health.keepHpIn(state);
    this.#run = state;
    this.#states = states;
    this.#heals = this.config.heal.charges;
  }

  /** The id of its `PlayerState`. */
  get state(): string {
    return this.#state;
  }

  /** The run's state. */
  get stats(): RunStateView {
    return this.#run;
  }

  /** Heal charges left. */
  get heals(): number {
    return this.#heals;
  }

  /** How long the current `hurt` state lasts: the attack's `hitStunTicks`, or else `config.hurt.ticks`. */
  get hurtTicks(): number {
    return this.#hurtTicks ?? this.config.hurt.ticks;
  }

  /** Whether a sacrifice has taken this action away. */
  isLocked(action: string): boolean {
    return this.context.pipeline.perks.isLocked(action);
  }

  /** The product of the taxes on an action. */
  taxOn(action: string, kind: 'staminaMultiplier' | 'recoveryMultiplier'): number {
    return this.context.pipeline.perks.taxOn(action, kind);
  }

  /** The stamina that starting an action would take now, with taxes. */
  costOf(action: string): number {
    const cost = lookUp(this.#states, 'player state', action).action?.staminaCost?.(this) ?? 0;
    return cost * this.taxOn(action, 'staminaMultiplier');
  }

  /** Spends stamina. If there is too little, it returns false and spends none. */
  spendStamina(amount: number): boolean {
    if (requireNonNegative(amount, 'A stamina cost') === 0) return true;
    if (!this.#run.spendStamina(amount)) return false;
    this.#staminaDelay = this.config.staminaDelayTicks;
    return true;
  }

  /** Uses a heal charge, if there is one. */
  useHeal(): void {
    if (this.#heals === 0) return;
    this.#heals--;
    this.context.pipeline.heal(this, this.maxHp * this.config.heal.ratio);
  }

  /** Pays for the latest buffered press that can start, and returns its action. Return that from `step`. */
  takeAction(input: ArenaInput, among?: readonly string[]): string | undefined {
    const isAllowed = (action: string) => among?.includes(action) !== false && !this.#timers.has(action);
    for (const action of this.#presses.keys.reverse().filter(isAllowed)) {
      if (this.#isNearlyReady(action)) continue;
      this.#presses.set(action, 0);
      const reason = this.#pay(action);
      if (!reason) return action;
      this.context.events.publish('action_refused', { action, reason });
    }
    return input.held?.find(
      (action) => isAllowed(action) && this.#states.get(action)?.action?.startsWhenHeld && !this.#pay(action),
    );
  }

  /** Starts a timer that is saved with the run. While one named for an action runs, that action cannot start. */
  startTimer(name: string, ticks: number): void {
    this.#timers.set(name, requireCount(Math.round(ticks), "A timer's ticks"));
  }

  isTimerRunning(name: string): boolean {
    return this.#timers.has(name);
  }

  /** Walks for this tick as the input says, at a share of full speed. */
  walk({ move }: ArenaInput, share = 1): void {
    if (!move) return;
    const scale = (this.config.speed * share) / Math.max(1, hypot(move.x, move.y));
    this.move(move.x * scale, move.y * scale);
  }

  /** Faces the input's aim, or else the way it walks. */
  aim({ aim, move }: ArenaInput): void {
    if (aim !== undefined) this.face(aim);
    else if (move) this.faceAlong(move.x, move.y);
  }

  /** Any attack of the packs. */
  attackConfig(attackId: string): AttackConfig {
    return lookUp(this.context.content.attacks, 'attack', attackId);
  }

  /** Starts an attack along the facing. Taxes on the current state lengthen its recovery. */
  startAttack(attackId: string): void {
    this.beginAttack(attackId, this.taxOn(this.#state, 'recoveryMultiplier'));
  }

  /** Plays one tick of the attack, at the run's attack speed. A charge is held with the state's button. False once it is over. */
  continueAttack(input: ArenaInput): boolean {
    if (this.isTracking) this.aim(input);
    if (this.attack?.config.frames && !input.held?.includes(this.#state)) this.releaseAttack();
    this.walk(input, this.config.attackMoveMultiplier);
    if (this.playAttack()) return true;
    this.move(0, 0);
    return false;
  }

  /** Fires the held cards' `dodge` triggers. */
  announceDodge(): void {
    this.context.pipeline.raise('dodge');
  }

  /** Every change of state passes through here, and cancels any attack. Nothing follows `dead`. */
  changeState(next: string, input: ArenaInput = {}): void {
    const state = lookUp(this.#states, 'player state', next);
    const from = this.#state;
    if (from === 'dead') return;
    this.cancelAttack();
    this.#state = next;
    this.#hurtTicks = undefined;
    this.restartStateTicks();
    this.context.events.publish('player_state_changed', { from, to: next });
    this.#attempt(() => state.enter?.(this, input));
  }

  /** @internal Presses wait for the player to be free, and do not age during hit-stop. */
  buffer(input: ArenaInput | undefined): void {
    for (const action of input?.pressed ?? []) this.#presses.set(action, this.config.inputBufferTicks);
  }

  /** @internal */
  decide(input: ArenaInput): void {
    this.buffer(input);
    if (this.waitsOutHitStop()) return;
    if (this.statuses.isStunned) {
      if (this.#state !== 'hurt') this.onStaggered(0);
    } else if (!this.isHeldStill) this.#attempt(() => this.#stepState(input));
    this.#presses.tick();
    this.#timers.tick();
    this.#staminaDelay = this.context.pipeline.perks.recoverStamina(this.#staminaDelay);
    this.commitMotion();
  }

  /** @internal */
  meetHit(bearing: number, attacker: Attacker): Guard | undefined {
    if (this.statuses.isStunned) return undefined;
    const guard = this.#attempt(() => {
      const met = this.#current.guard?.(this, bearing);
      if (met && !met.parried) requireNonNegative(met.damageMultiplier, "A guard's damageMultiplier");
      return met;
    });
    if (guard?.parried) {
      attacker.stun?.(this.config.block.parryStaggerTicks);
      this.context.combat.freeze(this.config.block.parryHitStopTicks);
    }
    return guard;
  }

  /** @internal */
  onStaggered(ticks: number): void {
    this.changeState('hurt');
    if (this.#state === 'hurt' && ticks !== this.config.hurt.ticks) this.#hurtTicks = ticks;
  }

  /** @internal */
  onDamaged(result: DamageResult): void {
    if (result.isLethal) this.changeState('dead');
  }

  /** @internal @param radius Of its solid body, which may be smaller than usual in a small room. */
  enterRoom(at: Point, radius: number, refillHeals: number): void {
    this.cancelAttack();
    this.push(0, 0);
    this.move(0, 0);
    this.combatUnit.traits = kindOf(this.config, radius, this.context);
    this.combatUnit.enterWorld(at);
    this.#heals = Math.min(this.config.heal.charges, this.#heals + refillHeals);
  }

  /** @internal A fight begins. */
  raiseBarrier(): void {
    const { barrier = 0 } = this.config;
    if (barrier !== this.barrier) this.combatUnit.health.barrier = barrier;
  }

  /** @internal The fight is over, and only permanent statuses carry into the next. */
  standDown(): void {
    const rest = this.health.isAlive ? 'idle' : 'dead';
    if (this.#state !== rest) this.changeState(rest);
    this.cancelAttack();
    this.statuses.endTimed();
    this.combatUnit.health.restoreExtras();
    this.attacks.cooldowns = undefined;
    this.health.setInvulnerable(0);
    this.#presses.restore([]);
    this.#timers.restore([]);
    this.#staminaDelay = 0;
    this.push(0, 0);
  }

  /** @internal */
  snapshot(): SavedPlayer {
    const extraHp = this.combatUnit.get(Column.hp);
    return {
      state: this.#state,
      heals: this.#heals,
      staminaDelay: this.#staminaDelay,
      presses: this.#presses.snapshot(),
      timers: this.#timers.snapshot(),
      fighter: this.saveFighter(),
      ...(extraHp > 0 && { extraHp }),
      ...(this.#hurtTicks !== undefined && { hurtTicks: this.#hurtTicks }),
    };
  }

  /** @internal */
  restore(saved: SavedPlayer, radius: number): void {
    for (const id of [saved.state, ...saved.presses.map(({ key }) => key)]) lookUp(this.#states, 'player state', id);
    this.enterRoom(saved.fighter, radius, 0);
    this.#state = saved.state;
    this.#heals = saved.heals;
    this.#staminaDelay = saved.staminaDelay;
    this.#presses.restore(saved.presses);
    this.#timers.restore(saved.timers);
    this.#hurtTicks = saved.hurtTicks;
  }

  /** @internal A status that raises the maximum heals as it is restored, so the HP is put back afterwards. */
  restoreAmong(saved: SavedPlayer, fighters: Fighters): void {
    const { currentHp } = this.#run;
    this.restoreFighter(saved.fighter, fighters);
    this.#run.setCurrentHp(currentHp);
    this.combatUnit.set(Column.hp, Math.min(saved.extraHp ?? 0, Math.max(0, this.maxHp - this.#run.maxHp)));
  }

  get #current(): PlayerState {
    return this.#states.get(this.#state)!;
  }

  #stepState(input: ArenaInput): void {
    for (let turn = 0; turn < MAX_HANDOVERS; turn++) {
      const next = this.#current.step(this, input);
      if (next === undefined) return;
      this.changeState(next, input);
    }
  }

  /** Runs a state's code. A state that throws gives way to idle. */
  #attempt<T>(work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      this.context.faults.note(`The player state "${this.#state}"`, error);
      this.move(0, 0);
      if (this.#state !== 'idle') this.changeState('idle');
      return undefined;
    }
  }

  /** A press waits for a cooldown that is about to end. */
  #isNearlyReady(action: string): boolean {
    const attackId = this.combatUnit.ownAttacks?.cooldowns && this.#states.get(action)?.action?.attack?.(this);
    const left = attackId === undefined ? 0 : this.cooldown(attackId);
    return left > 0 && left < this.config.inputBufferTicks;
  }

  /** Takes an action's stamina, or says why not. */
  #pay(action: string): 'locked' | 'unavailable' | 'stamina' | undefined {
    if (this.isLocked(action)) return 'locked';
    const given = this.#states.get(action)?.action;
    if (given?.isAvailable?.(this) === false || (given?.attack && !this.canAfford(given.attack(this))))
      return 'unavailable';
    return this.spendStamina(this.costOf(action)) ? undefined : 'stamina';
  }
}
