// All the attacks of one attacker, by name: at most one timed attack under way, and any number of windows opened by
// hand. A subclass says where the attacker is and who is listening, and holds no rule.
import { invalidArgument } from '../foundation/checks.js';
import { ScabbardError } from '../foundation/errors.js';
import { lookUp } from '../foundation/lookup.js';
import { clamp } from '../foundation/maths.js';
import { check, type Schema } from '../foundation/options.js';
import { MAX_TICKS, type TeamOrNeutral } from '../foundation/vocabulary.js';
import { type AimOptions, angleOf, type FireOptions, readFireOptions } from './aim-options.js';
import { amountOf, coolDown, payInFull, type Refusal } from './attack-costs.js';
import type { Attacker } from './attacker.js';
import { type Attack, requireOpenable } from './attack.js';
import type { Perks } from './combatant.js';
import type { Combat } from './combat.js';
import { bounceShot, steerShot } from './flight.js';
import { HitWindow } from './hit-window.js';
import { linkAttack } from './library.js';
import { teamName } from './teams.js';
import { type AttackInProgress, TimedAttack } from './timed-attack.js';
import type { UnitHealth } from './unit-health.js';
import { fireAlone } from './volley.js';

/** How many unfrozen ticks the input buffer keeps a press. */
const QUEUE_TICKS = 8;

/** @internal */
export interface QueuedAttack {
  readonly name: string;
  readonly aim: number | undefined;
  ticksLeft: number;
  isLetGo: boolean;
}

/** What a unit's attacks and an `AttackComponent` have in common. */
export abstract class Attacks {
  /** @internal Its place in the order in which attacks are played. */
  serial = 0;
  /** @internal */
  timed: TimedAttack | undefined;
  /** @internal Those opened by hand. */
  windows: readonly HitWindow[] = [];
  /** @internal Shared with its kind until `define` changes one. */
  definitions: ReadonlyMap<string, Attack>;
  /** @internal Its team, when no status puts it on another. */
  ownTeam: TeamOrNeutral;
  /** @internal */
  queued: QueuedAttack | undefined;
  /** @internal By attack, the ticks that are left. */
  cooldowns: Map<string, number> | undefined;

  /** @internal */
  constructor(team: TeamOrNeutral, definitions: ReadonlyMap<string, Attack>) {
    this.ownTeam = team;
    this.definitions = definitions;
  }

  /** @internal Itself, with the members that a subclass adds. */
  protected abstract get attacker(): Attacker;

  /** @internal The combat that it is in now, if any. */
  protected abstract get joined(): Combat | undefined;

  /** @internal The health whose resources, statuses and stagger bear on it. */
  abstract get vitals(): UnitHealth | undefined;

  /** The attacker's team. If you change it, open hitboxes stay open and hit the new team's opponents. */
  get team(): TeamOrNeutral {
    return this.vitals?.statuses.team ?? this.ownTeam;
  }

  set team(team: TeamOrNeutral) {
    this.requireUsable();
    const teams = this.joined?.teams;
    check(teamName, team, 'The team');
    teams?.bitsOf(team);
    this.ownTeam = team;
    if (teams) teams.revision++;
  }

  /** The timed attack that is in progress, if any. */
  get current(): AttackInProgress | undefined {
    return this.timed;
  }

  /**
   * Starts an attack: wind-up, active ticks, then recovery. Returns false, and changes nothing, if:
   * - another attack is in progress, and its current frame cannot cancel into this one;
   * - the owner is dead, stunned or staggered;
   * - the attack is on cooldown, its costs cannot be paid, or the run has locked it.
   */
  start(name: string, options?: AimOptions): boolean {
    const attack = this.find(name);
    const aim = angleOf(options);
    this.requireUsable();
    return this.#tryStart(name, attack, aim);
  }

  /**
   * Input buffer: starts the attack as soon as possible within the next 8 ticks, not counting hit stop. A newer call
   * replaces an older one.
   */
  queue(name: string, options?: AimOptions): void {
    const attack = this.find(name);
    const aim = angleOf(options);
    this.requireUsable();
    // An unknown resource throws here, and not in the tick that starts the attack.
    for (const resource of Object.keys(attack.costs ?? {})) amountOf(this, resource);
    this.queued = { name, aim, ticksLeft: QUEUE_TICKS, isLetGo: false };
    this.changed();
  }

  /** Releases a charged attack from its `hold` frame, or skips the wait. Call it when the button is released. */
  release(): void {
    if (this.queued) this.queued.isLetGo = true;
    this.timed?.letGo();
  }

  /**
   * Attacks at once, with no wind-up, even while busy or dead. Use it for a secondary weapon or an explosion on death.
   * The hitboxes do not follow the attacker. Returns false if stunned, on cooldown, or unable to pay the costs.
   */
  fire(name: string, options: FireOptions = {}): boolean {
    const attack = this.find(name);
    const { aim, from, multiplier } = readFireOptions(options);
    this.requireUsable();
    if (!attack.boxes) throw new ScabbardError('INVALID_ARGUMENT', `"${name}" needs a shape of its own to be fired.`);
    const { attacker } = this;
    if (this.vitals?.statuses.isStunned && !this.isDead) return false;
    return attacker.combat.hold(() => {
      if (this.#afford(name, attack) === undefined) return false;
      fireAlone(attacker, attack, { name, aim, from, multiplier });
      this.changed();
      return true;
    });
  }

  /** The ticks until an attack's cooldown is over; 0 when it is ready. */
  cooldown(name: string): number {
    this.find(name);
    return this.cooldowns?.get(name) ?? 0;
  }

  /** Cancels the timed attack in progress. */
  cancel(): void {
    this.end(true);
  }

  /**
   * Opens an attack's hitbox until `close`. It hits each target once, or again after `repeatTicks`. It pays no cost and
   * ignores locks. If it is already open, it sweeps to the new `aim` in the same hit window.
   */
  open(name: string, options?: AimOptions): void {
    const attack = this.find(name);
    const aim = angleOf(options);
    this.requireUsable();
    requireOpenable(name, attack);
    const window = this.#byHand(name);
    if (window) window.aim = aim ?? window.aim;
    else this.#openWindow(name, aim);
  }

  /** Closes a hitbox opened with `open`. Opening it again starts a new hit window, even within one tick. */
  close(name: string): void {
    this.find(name);
    this.#byHand(name)?.close();
    this.windows = this.windows.filter((window) => window.isOpen);
  }

  /** Whether an attack can hit now: opened with `open`, or in its active ticks. */
  isOpen(name: string): boolean {
    this.find(name);
    return this.windowOf(name) !== undefined;
  }

  /** @internal A timed attack that is under way goes on as it was. One that is open by hand begins a new window. */
  setDefinition(name: string, given: unknown, schema: Schema<Attack>): void {
    if (typeof name !== 'string') throw invalidArgument("An attack's name", 'a string', name);
    const attack = check(schema, given, `The attack "${name}"`);
    this.requireUsable();
    const combat = this.joined;
    this.definitions = new Map(this.definitions).set(name, combat ? linkAttack(attack, combat) : attack);
    this.reopen(name);
  }

  /** @internal */
  get allWindows(): readonly HitWindow[] {
    return this.timed ? [...this.windows, this.timed.window] : this.windows;
  }

  /** @internal */
  get isBusy(): boolean {
    return this.windows.length > 0 || (this.timed ?? this.queued ?? this.cooldowns) !== undefined;
  }

  /** @internal Those that pay for its attacks and set their speed. */
  protected get ownPerks(): Perks | undefined {
    return this.attacker.perks;
  }

  /** @internal */
  get isDead(): boolean {
    return this.attacker.source?.health.isAlive === false;
  }

  /** @internal Dead or stunned. */
  get isDisabled(): boolean {
    return this.isDead || this.vitals?.statuses.isStunned === true;
  }

  /** @internal The attack speed of the run, for its player. */
  protected get lentSpeed(): number {
    return this.ownPerks?.attackSpeed ?? 1;
  }

  /** @internal */
  get speed(): number {
    const { vitals, lentSpeed: lent } = this;
    return vitals ? lent * clamp(vitals.stat('attackSpeed'), 0, MAX_TICKS) * vitals.timeScale : lent;
  }

  /** @internal */
  attackStatFor(attack: Attack): number {
    return (
      this.vitals?.attackStatFor(attack) ?? (attack.id === undefined ? 0 : this.attacker.combat.balance.start.attack)
    );
  }

  /** @internal What keeps its owner from starting any attack. */
  get hindrance(): Refusal | undefined {
    const { vitals } = this;
    return vitals?.statuses.isStunned ? 'stunned' : vitals?.isStaggered ? 'staggered' : undefined;
  }

  /** @internal Its attack was parried. */
  stun(ticks: number): void {
    if (this.vitals) this.vitals.stagger(ticks);
    else this.cancel();
  }

  /** @internal The window has lost a clash. */
  lose(window: HitWindow): void {
    if (window === this.timed?.window) this.cancel();
    else if (this.windows.includes(window)) this.close(window.name);
  }

  /** @internal */
  find(name: string): Attack {
    return lookUp(this.definitions, 'attack', name);
  }

  /** @internal The open window of an attack, if it has one with boxes. */
  windowOf(name: string): HitWindow | undefined {
    return (
      this.allWindows.find((window) => window.name === name && window.isOpen && window.root.boxes?.length !== 0) ??
      this.#byHand(name)
    );
  }

  /** @internal Starts a timed attack with no questions asked, in place of any other. */
  begin(name: string, attack: Attack, options: { aim?: number | undefined; recoveryFactor: number }): TimedAttack {
    this.end(!this.timed?.isOver);
    const window = new HitWindow(name, attack, this.attacker, options.aim);
    this.timed = new TimedAttack(window, attack.recoveryTicks * options.recoveryFactor);
    if (this.joined) this.timed.publish('attack_started');
    return this.timed;
  }

  /** @internal */
  end(wasCancelled: boolean): void {
    const { timed } = this;
    if (!timed) return;
    this.timed = undefined;
    timed.window.close();
    if (timed.current.data) this.vitals?.pose(undefined);
    this.changed();
    this.attacker.report({ event: 'ended', attack: timed.name, wasCancelled });
  }

  /** @internal Before the world steps. The dead and stunned hit nothing, but what they had open by hand returns with them. */
  play(): void {
    const { vitals } = this;
    if (this.isDisabled) {
      this.cancel();
      this.queued = undefined;
      for (const window of this.windows) window.lift();
      return;
    }
    if (vitals?.isFrozen) {
      for (const window of this.allWindows) if (window.isOpen) window.follow();
      return;
    }
    for (const window of this.windows) window.advance();
    if (this.queued) this.#tryQueued(this.queued);
    const { timed } = this;
    if (timed?.window.root.flight) steerShot(timed.window);
    if (timed?.play(this.speed) === false) this.end(false);
  }

  /** @internal After the tick's hits. */
  settle(): void {
    const { timed, vitals } = this;
    for (const window of this.windows) window.reportWall();
    if (!timed && !this.cooldowns) return;
    if (!vitals?.isFrozen) coolDown(this);
    if (!timed) return;
    const { window, isHeld } = timed;
    window.reportWall();
    if (window.root.flight) bounceShot(window);
    if ((window.root.flight && window.ending) || (vitals && vitals.interruptions !== timed.interruptions))
      return this.end(true);
    timed.isHeld = false;
    if (!isHeld && !vitals?.stance?.staysFrozen) timed.settle();
    if (timed.isSettled && timed.isOver) this.end(false);
    else this.changed();
  }

  /** @internal If an attack is open by hand, it gets a window that has hit nobody. */
  protected reopen(name: string): void {
    const window = this.#byHand(name);
    if (!window) return;
    this.close(name);
    if (this.find(name).volleys.length === 0) this.#openWindow(name, window.aim);
  }

  /** @internal An attack has begun, moved on or ended, or a window has been opened. */
  protected changed(): void {
    if (this.isBusy) this.joined?.list(this);
  }

  /** @internal Throws if it may no longer be changed. */
  protected requireUsable(): void {}

  /** It throws for a summons of an unknown kind, before anything is paid. */
  #afford(name: string, attack: Attack): number | undefined {
    const kinds = this.joined?.spawned.kinds;
    if (kinds) for (const { enemy } of attack.summons) if (attack.id === undefined) lookUp(kinds, 'kind', enemy);
    return payInFull(this, name, attack, this.ownPerks);
  }

  #tryStart(name: string, attack: Attack, aim: number | undefined): boolean {
    if (this.timed?.cancelsInto(name) === false || this.isDead || this.hindrance) return false;
    const recoveryFactor = this.#afford(name, attack);
    if (recoveryFactor === undefined) return false;
    this.joined?.declared.warnOfCancels(name, attack, this.definitions);
    this.vitals?.lowerGuard();
    this.begin(name, attack, { aim, recoveryFactor }).settle();
    this.changed();
    return true;
  }

  #tryQueued(queued: QueuedAttack): void {
    const hasStarted = this.#tryStart(queued.name, this.find(queued.name), queued.aim);
    if (hasStarted) this.timed!.isLetGo = queued.isLetGo;
    queued.ticksLeft -= Math.min(1, this.vitals?.timeScale ?? 1);
    if (hasStarted || queued.ticksLeft <= 0) this.queued = undefined;
  }

  #byHand(name: string): HitWindow | undefined {
    return this.windows.find((window) => window.name === name);
  }

  #openWindow(name: string, aim: number | undefined): void {
    this.windows = [...this.windows, new HitWindow(name, this.find(name), this.attacker, aim).open()];
    this.changed();
  }
}
