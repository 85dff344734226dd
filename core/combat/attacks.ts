// All the attacks of one attacker, by name: at most one timed attack under way, and any number of windows opened by
// hand. A subclass says where the attacker is and who is listening, and holds no rule.
import { invalidArgument } from '../foundation/checks.js';
import { lookUp } from '../foundation/lookup.js';
import { check, type Schema } from '../foundation/options.js';
import type { TeamOrNeutral } from '../foundation/vocabulary.js';
import { type AimOptions, angleOf } from './attack-options.js';
import { type Attack, linkAttack, requireOpenable } from './attack.js';
import type { Attacker } from './attacker.js';
import { teamOrNeutral } from './boxes.js';
import type { Combat } from './combat.js';
import type { Perks } from './combatant.js';
import { HitWindow } from './hit-window.js';
import { type AttackInProgress, TimedAttack } from './timed-attack.js';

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
  #team: TeamOrNeutral;

  /** @internal */
  constructor(team: TeamOrNeutral, definitions: ReadonlyMap<string, Attack>) {
    this.#team = team;
    this.definitions = definitions;
  }

  /** @internal Itself, with the members that a subclass adds. */
  protected abstract get attacker(): Attacker;

  /** @internal The combat that it is in now, if any. */
  protected abstract get joined(): Combat | undefined;

  /** Its attacks hit the other team. If it is set, open windows go on against the new foes. */
  get team(): TeamOrNeutral {
    return this.#team;
  }

  set team(team: TeamOrNeutral) {
    this.requireUsable();
    this.#team = check(teamOrNeutral, team, 'The team');
    for (const window of this.allWindows) window.refit();
  }

  /** The timed attack that is under way, if any. */
  get current(): AttackInProgress | undefined {
    return this.timed;
  }

  /**
   * Begins an attack: wind-up, active ticks, recovery. Returns false, and changes nothing, while another is under way,
   * for the dead, and for the player of a run who has it locked or lacks the stamina.
   */
  start(name: string, options?: AimOptions): boolean {
    const [attack, aim] = [this.find(name), angleOf(options)];
    this.requireUsable();
    if (this.timed || this.isDead) return false;
    const perks = this.ownPerks;
    const recoveryFactor = perks ? perks.pay(attack.action ?? name, attack.staminaCost) : 1;
    if (recoveryFactor === undefined) return false;
    this.begin(name, attack, { aim, recoveryFactor }).settle();
    this.changed();
    return true;
  }

  /** Cuts the timed attack short, as a stagger does. */
  cancel(): void {
    this.end(true);
  }

  /**
   * Opens an attack's hitbox until `close`. It hits each target once, or again after `repeatTicks`. It pays no cost and
   * ignores locks. If it is open already, it swings to the new `aim` and stays the same window.
   */
  open(name: string, options?: AimOptions): void {
    const [attack, aim] = [this.find(name), angleOf(options)];
    this.requireUsable();
    requireOpenable(name, attack);
    const window = this.#byHand(name);
    if (window) window.aim = aim ?? window.aim;
    else this.#openWindow(name, aim);
  }

  /** Closes what `open` opened. Opening it again begins a new window, even within one tick. */
  close(name: string): void {
    this.find(name);
    this.#byHand(name)?.close();
    this.windows = this.windows.filter((window) => window.isOpen);
  }

  /** Whether an attack can hit now: opened by hand, or in its active ticks. */
  isOpen(name: string): boolean {
    this.find(name);
    return this.windowOf(name) !== undefined;
  }

  /** @internal A timed attack that is under way goes on as it was. One that is open by hand begins a new window. */
  setDefinition(name: string, given: unknown, schema: Schema<Attack>): void {
    if (typeof name !== 'string') throw invalidArgument("An attack's name", 'a string', name);
    const attack = check(schema, given, `The attack "${name}"`);
    this.requireUsable();
    const library = this.joined?.services.library;
    this.definitions = new Map(this.definitions).set(name, library ? linkAttack(attack, library) : attack);
    this.reopen(name);
  }

  /** @internal */
  get allWindows(): readonly HitWindow[] {
    return this.timed ? [...this.windows, this.timed.window] : this.windows;
  }

  /** @internal */
  get isBusy(): boolean {
    return this.timed !== undefined || this.windows.length > 0;
  }

  /** @internal Those that pay for its attacks and set their speed. */
  protected get ownPerks(): Perks | undefined {
    return this.attacker.perks;
  }

  /** @internal */
  get isDead(): boolean {
    return this.attacker.source?.health.isAlive === false;
  }

  /** @internal */
  get speed(): number {
    return this.ownPerks?.attackSpeed ?? 1;
  }

  /** @internal */
  find(name: string): Attack {
    return lookUp(this.definitions, 'attack', name);
  }

  /** @internal The open window of an attack, if it has one with boxes. */
  windowOf(name: string): HitWindow | undefined {
    return (
      this.allWindows.find((window) => window.name === name && window.isOpen && window.attack.boxes?.length !== 0) ??
      this.#byHand(name)
    );
  }

  /** @internal Starts a timed attack with no questions asked, in place of any other. */
  begin(name: string, attack: Attack, options: { aim?: number | undefined; recoveryFactor: number }): TimedAttack {
    this.end(true);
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
    this.changed();
    this.attacker.report({ event: 'ended', attack: timed.name, wasCancelled });
  }

  /** @internal Before the world steps. The dead hit nothing, but what they had open by hand returns with them. */
  play(): void {
    if (this.isDead) {
      this.cancel();
      for (const window of this.windows) window.lift();
      return;
    }
    for (const window of this.windows) window.advance();
    this.timed?.play(this.speed);
  }

  /** @internal After the tick's hits. */
  settle(): void {
    for (const window of this.windows) window.reportWall();
    const { timed } = this;
    if (!timed) return;
    timed.window.reportWall();
    if (timed.window.attack.flight && timed.window.ending) return this.end(true);
    timed.settle();
    if (timed.isOver) this.end(false);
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

  #byHand(name: string): HitWindow | undefined {
    return this.windows.find((window) => window.name === name);
  }

  #openWindow(name: string, aim: number | undefined): void {
    this.windows = [...this.windows, new HitWindow(name, this.find(name), this.attacker, aim).open()];
    this.changed();
  }
}
