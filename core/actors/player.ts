import * as z from 'zod';
import type { Attacker } from '../combat/attacker.js';
import type { Guard } from '../combat/combatant.js';
import { Countdowns } from '../combat/countdowns.js';
import { createKind, type UnitKind } from '../combat/unit-kind.js';
import { requireCount, requireNonNegative } from '../foundation/checks.js';
import type { DamageResult } from '../foundation/damage.js';
import { lookUp } from '../foundation/lookup.js';
import { hypot } from '../foundation/maths.js';
import type { Point } from '../foundation/vocabulary.js';
import { savedCountdownsSchema } from '../rules/damage-pipeline.js';
import type { RunState, RunStateView } from '../rules/run-state.js';
import type { ArenaContext } from './arena-context.js';
import type { ArenaInput } from './arena-input.js';
import { Fighter, savedFighterSchema } from './fighter.js';
import { savedCount } from './saved-fields.js';
import type { AttackConfig } from './schemas/attack.js';
import type { Loadout, PlayerConfig } from './schemas/player.js';

/**
 * One thing that the player can be doing. It holds no state of its own: it reads `player.stateTicks`, and keeps its
 * notes in `player.memory`.
 */
export interface PlayerState {
  /** Makes it an action, which a press of its id starts, and which locks and taxes can name. */
  readonly action?: {
    /** Before taxes. */
    staminaCost?(player: Player): number;
    isAvailable?(player: Player): boolean;
    /** Holding its button starts it too. */
    readonly startsWhenHeld?: boolean;
  };
  enter?(player: Player, input: ArenaInput): void;
  /** Plays one tick, or returns the id of the state that takes this tick over. */
  step(player: Player, input: ArenaInput): string | undefined;
  /** Meets a hit that comes from a bearing, in radians. */
  guard?(player: Player, bearing: number): Guard | undefined;
}

export const savedPlayerSchema = z.strictObject({
  state: z.string(),
  heals: savedCount,
  staminaDelay: savedCount,
  presses: savedCountdownsSchema,
  timers: savedCountdownsSchema,
  fighter: savedFighterSchema,
});

export type SavedPlayer = z.infer<typeof savedPlayerSchema>;

interface PlayerSetup {
  readonly state: RunState;
  readonly states: ReadonlyMap<string, PlayerState>;
  readonly loadout: Loadout | undefined;
}

/** Two states that hand a tick back and forth are cut off after this many turns. */
const MAX_HANDOVERS = 4;

function kindOf({ hurtRadius, mass, hurt }: PlayerConfig, radius: number): UnitKind {
  const hurtbox = { shape: { kind: 'circle', radius: hurtRadius } } as const;
  return createKind('player', {
    team: 'player',
    maxHp: 1,
    radius,
    hurtbox,
    mass,
    // Its damage comes from the run's state, as each hit lands.
    stats: { attack: 0 },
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

  /** @internal */
  constructor(context: ArenaContext, { state, states, loadout }: PlayerSetup) {
    const { player } = context.content;
    super(context, kindOf(player, player.radius), 'player');
    this.config = {
      ...player,
      combo: loadout?.combo ?? player.combo,
      heavyAttack: loadout?.heavyAttack ?? player.heavyAttack,
      heal: { ...player.heal, charges: loadout?.heals ?? player.heal.charges },
    };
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

  /** The only way that stamina leaves. With too little, it refuses and takes none. */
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

  /** Pays for the latest press that can be met, and returns its action, for `step` to return in turn. */
  takeAction(input: ArenaInput, among?: readonly string[]): string | undefined {
    const isAllowed = (action: string) => among?.includes(action) !== false && !this.#timers.has(action);
    for (const action of this.#presses.keys.reverse().filter(isAllowed)) {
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

  /** Starts an attack along the facing. Taxes on the present state lengthen its recovery. */
  startAttack(attackId: string): void {
    this.beginAttack(attackId, this.taxOn(this.#state, 'recoveryMultiplier'));
  }

  /** Plays one tick of the attack, at the run's attack speed. False once it is over. */
  continueAttack(input: ArenaInput): boolean {
    if (this.isTracking) this.aim(input);
    this.walk(input, this.config.attackMoveMultiplier);
    if (this.playAttack()) return true;
    this.move(0, 0);
    return false;
  }

  /** Sets off the held cards' `dodge` triggers. */
  announceDodge(): void {
    this.context.pipeline.raise('dodge');
  }

  /** Every change of state passes through here, and cuts short any attack. Nothing follows `dead`. */
  changeState(next: string, input: ArenaInput = {}): void {
    const state = lookUp(this.#states, 'player state', next);
    const from = this.#state;
    if (from === 'dead') return;
    this.cancelAttack();
    this.#state = next;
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
    this.#attempt(() => this.#stepState(input));
    this.#presses.tick();
    this.#timers.tick();
    this.#staminaDelay = this.context.pipeline.perks.recoverStamina(this.#staminaDelay);
    this.commitMotion();
  }

  /** @internal */
  meetHit(bearing: number, attacker: Attacker): Guard | undefined {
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
  onStaggered(): void {
    this.changeState('hurt');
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
    this.combatUnit.traits = kindOf(this.config, radius);
    this.combatUnit.enterWorld(at);
    this.#heals = Math.min(this.config.heal.charges, this.#heals + refillHeals);
  }

  /** @internal The fight is over, and nothing of it carries into the next. */
  standDown(): void {
    const rest = this.health.isAlive ? 'idle' : 'dead';
    if (this.#state !== rest) this.changeState(rest);
    this.cancelAttack();
    this.statuses.endTimed();
    this.health.setInvulnerable(0);
    this.#presses.restore([]);
    this.#timers.restore([]);
    this.#staminaDelay = 0;
    this.push(0, 0);
  }

  /** @internal */
  snapshot(): SavedPlayer {
    return {
      state: this.#state,
      heals: this.#heals,
      staminaDelay: this.#staminaDelay,
      presses: this.#presses.snapshot(),
      timers: this.#timers.snapshot(),
      fighter: this.saveFighter(),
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

  /** Takes an action's stamina, or says why not. */
  #pay(action: string): 'locked' | 'unavailable' | 'stamina' | undefined {
    if (this.isLocked(action)) return 'locked';
    if (this.#states.get(action)?.action?.isAvailable?.(this) === false) return 'unavailable';
    return this.spendStamina(this.costOf(action)) ? undefined : 'stamina';
  }
}
