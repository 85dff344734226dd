import * as ex from 'excalibur';
import { z } from 'zod';
import { invalidArgument } from '../../core/foundation/checks.js';
import { ScabbardError } from '../../core/foundation/errors.js';
import { lookUp } from '../../core/foundation/lookup.js';
import { parseOrThrow } from '../../core/foundation/problems.js';
import { type AimOptions, angleOf } from '../attacks/aim.js';
import { AttackAnimation } from '../attacks/attack-animation.js';
import { type Attack, type AttackDefinition, attackSchema } from '../attacks/attack-definition.js';
import type { AttackEvents } from '../attacks/attack-events.js';
import { explainMiss, type MissExplanation } from '../attacks/explain-miss.js';
import type { Wielder } from '../attacks/land-blow.js';
import { PLAIN_TERMS, payFor } from '../attacks/run-terms.js';
import { createShots, flightOf } from '../attacks/shots.js';
import { type AttackInProgress, Timeline } from '../attacks/timeline.js';
import { AttackWindow } from '../attacks/attack-window.js';
import { listen } from '../listen.js';
import { teamOrNeutralField } from '../shapes/box-fields.js';
import { Enlistment, notInScene, requirePlugin } from './enlistment.js';
import type { Ground, TeamOrNeutral } from './ground.js';
import { healthOf } from './health-component.js';

/** What `new AttackComponent` takes. */
export interface AttackComponentOptions {
  /** Its attacks hit the other team. */
  readonly team: TeamOrNeutral;
  /** By the names that `start` and `open` take. */
  readonly attacks: Readonly<Record<string, AttackDefinition>>;
  /** The attacks that are open from the start, as a spike's or a bullet's is. */
  readonly open?: readonly string[];
  /** For a game's own bullet: who fired it. They get the credit, lend their stats, and are never hit by it. */
  readonly source?: ex.Entity;
}

const optionsSchema = z.strictObject({
  team: teamOrNeutralField,
  attacks: z.record(z.string(), attackSchema),
  open: z.array(z.string()).default([]),
  source: z.instanceof(ex.Entity, { error: 'Expected an ex.Actor or ex.Entity' }).optional(),
});

const EVENTS = ['released', 'launched', 'hit', 'blocked', 'ended'] as const;

function requireStatuses({ services }: Ground, { inflicts }: Attack): void {
  for (const { status } of inflicts)
    if (typeof status === 'string') lookUp(services.registry.statuses, 'status', status);
}

/** All of an actor's attacks, by name. `start` plays one on its ticks; `open` and `close` work its hitbox by hand. */
export class AttackComponent extends ex.Component {
  override readonly dependencies = [ex.TransformComponent];
  /** The emitter behind `on`, for `once`, `off` and `pipe`. */
  readonly events = new ex.EventEmitter<AttackEvents>();

  readonly #attacks: Map<string, Attack>;
  readonly #source: ex.Entity | undefined;
  /** The windows opened by hand, by name, and that of the timed attack, under its timeline. */
  readonly #windows = new Map<string | Timeline, AttackWindow>();
  /** If its actor is a projectile that another component launched, the scene's `motions` at that time. */
  #launchedAt: number | undefined;
  #team: TeamOrNeutral;
  #timeline: Timeline | undefined;
  #animation: AttackAnimation | undefined;
  #ground: Ground | undefined;
  readonly #enlistment: Enlistment = new Enlistment(this, 'AttackComponent');

  /** @throws A `ScabbardError` that lists every wrong option. */
  constructor(options: AttackComponentOptions) {
    super();
    const checked = parseOrThrow(optionsSchema, options, 'INVALID_ARGUMENT', "An AttackComponent's setup");
    this.#team = checked.team;
    this.#attacks = new Map(Object.entries(checked.attacks));
    this.#source = checked.source;
    for (const name of checked.open) this.open(name);
  }

  /** Its attacks hit the other team. */
  get team(): TeamOrNeutral {
    return this.#team;
  }

  /** Open windows go on, against the new foes. */
  set team(team: TeamOrNeutral) {
    this.#team = parseOrThrow(teamOrNeutralField, team, 'INVALID_ARGUMENT', 'The team');
    this.#lift();
  }

  /** The timed attack that is under way, if any. */
  get current(): AttackInProgress | undefined {
    return this.#timeline;
  }

  /** Listens until the subscription is closed. */
  on<E extends keyof AttackEvents>(event: E, listener: (payload: AttackEvents[E]) => void): ex.Subscription {
    return listen(this.events, EVENTS, event, listener);
  }

  /**
   * Adds an attack, or replaces one, as a new weapon or an upgrade does. A timed attack that is under way goes on as it
   * was. One that is open by hand begins a new window.
   */
  define(name: string, definition: AttackDefinition): void {
    if (typeof name !== 'string') throw invalidArgument("An attack's name", 'a string', name);
    const attack = parseOrThrow(attackSchema, definition, 'INVALID_ARGUMENT', `The attack "${name}"`);
    if (this.#ground) requireStatuses(this.#ground, attack);
    this.#attacks.set(name, attack);
    this.#reopen(name);
  }

  /**
   * Begins an attack: wind-up, active ticks, recovery. Returns false, and changes nothing, while another is under way,
   * for the dead or killed, and for the player of a run who has it locked or lacks the stamina.
   */
  start(name: string, options?: AimOptions): boolean {
    const attack = this.#find(name, 'AttackComponent.start');
    const aim = angleOf(options);
    if (!this.owner) throw notInScene(this.owner, 'AttackComponent.start');
    const health = healthOf(this.owner);
    if (this.#timeline || this.owner.isKilled || health?.isAlive === false) return false;
    const terms = health?.isFromRun && this.#ground ? payFor(this.#ground, name, attack) : PLAIN_TERMS;
    if (!terms) return false;

    const timeline = (this.#timeline = new Timeline(name, attack, { aim, ...terms }));
    const graphics = this.owner.get(ex.GraphicsComponent);
    if (attack.animation && graphics) this.#animation = new AttackAnimation(graphics, attack.animation);
    this.#keepWindowOf(timeline);
    return true;
  }

  /** Cuts the timed attack short, as a stagger does. */
  cancel(): void {
    this.#end(true);
  }

  /** Opens an attack's hitbox until `close`. It hits each target once, or again after `repeatTicks`. */
  open(name: string, options?: AimOptions): void {
    const attack = this.#find(name, 'AttackComponent.open');
    const aim = angleOf(options);
    if (attack.projectile) throw new ScabbardError('INVALID_ARGUMENT', `"${name}" is a projectile. Use start.`);
    if (!this.#windows.has(name)) this.#addWindow(name, { name, attack, aim }).open();
  }

  /** Closes what `open` opened. Opening it again begins a new window, even within one tick. */
  close(name: string): void {
    lookUp(this.#attacks, 'attack', name);
    this.#drop(name);
  }

  /** Whether an attack can hit now: opened by hand, or in its active ticks. */
  isOpen(name: string): boolean {
    lookUp(this.#attacks, 'attack', name);
    return this.#windowOf(name) !== undefined;
  }

  /** Why an attack is not hitting a target, as things stand. It changes nothing. */
  explainMiss(name: string, target: ex.Entity): MissExplanation {
    const attack = this.#find(name, 'explainMiss');
    if (!this.owner) throw notInScene(this.owner, 'explainMiss');
    if (!(target instanceof ex.Entity)) throw invalidArgument("explainMiss's target", 'an actor', target);
    const window = healthOf(this.owner)?.isAlive === false ? undefined : this.#windowOf(name);
    return explainMiss({ ground: this.#ground, wielder: this.#wielder, name, attack, window, target });
  }

  /** A copy with the same attacks, and the same ones open by hand. It has no listeners, and no attack under way. */
  override clone(): AttackComponent {
    const attacks = Object.fromEntries(this.#attacks);
    return new AttackComponent({ team: this.#team, attacks, open: this.#openByHand, source: this.#source });
  }

  override onAdd(owner: ex.Entity): void {
    this.#enlistment.begin(owner);
  }

  override onRemove(): void {
    this.#enlistment.end();
  }

  /** @internal */
  get ground(): Ground | undefined {
    return this.#ground;
  }

  /** @internal Whether its actor is a projectile that another component launched. */
  get isShot(): boolean {
    return this.#launchedAt !== undefined;
  }

  /** @internal */
  join(ground: Ground): void {
    for (const attack of this.#attacks.values()) requireStatuses(ground, attack);
    this.#ground = ground;
    ground.placeSoon(this);
  }

  /** @internal */
  leave(): void {
    if (!this.#ground) return;
    this.cancel();
    this.#ground?.forget(this);
    this.#ground = undefined;
    this.#lift();
    for (const name of this.#openByHand) this.#reopen(name);
  }

  /** @internal */
  place(): void {
    for (const window of this.#windows.values()) if (this.#ground) window.place(this.#ground);
  }

  /** @internal Puts new windows in the world, and leaves those that are under way to their sweep. */
  placeNew(): void {
    for (const window of this.#windows.values()) if (this.#ground && !window.isPlaced) window.place(this.#ground);
  }

  /** @internal Before the world steps. */
  follow(ground: Ground, share: number): void {
    const timeline = this.#timeline;
    if (!timeline && this.#windows.size === 0) return;
    if (healthOf(this.owner)?.isAlive === false) {
      this.cancel();
      return this.#lift();
    }
    if (timeline?.phase === 'active') this.#playActiveTick(ground, timeline);
    for (const window of this.#windows.values()) window.follow(ground, share);
  }

  /** @internal After the tick's hits. */
  endTick({ motions }: Ground): void {
    for (const window of this.#windows.values()) if (window.attack.stopsAtWalls) window.reportWalls();
    const timeline = this.#timeline;
    // A shot's life counts from its first move, so that its range is the same at any frame rate.
    if (!timeline || this.#launchedAt === motions) return;
    timeline.endTick();
    if (timeline.isOver) return this.#end(false);
    this.#keepWindowOf(timeline);
    this.#animation?.show(timeline.overallProgress);
  }

  get #openByHand(): string[] {
    return [...this.#windows.keys()].filter((key) => typeof key === 'string');
  }

  get #wielder(): Wielder {
    const self = () => this;
    return {
      get owner() {
        return self().owner!;
      },
      get source() {
        return self().#source ?? this.owner;
      },
      get health() {
        return healthOf(this.source);
      },
      get team() {
        return self().#team;
      },
      tell: (event, payload) => this.#tell(event, payload),
    };
  }

  #find(name: string, who: string): Attack {
    if (!this.#ground) requirePlugin(this.owner, who);
    return lookUp(this.#attacks, 'attack', name);
  }

  #tell<E extends keyof AttackEvents>(event: E, payload: AttackEvents[E]): void {
    const emit = () => this.events.emit(event, payload);
    if (this.#ground) this.#ground.announce(event, emit);
    else emit();
  }

  #windowOf(name: string): AttackWindow | undefined {
    return [...this.#windows.values()].find((window) => window.name === name && window.isOpen);
  }

  #addWindow(key: string | Timeline, { name, attack, aim }: Pick<Timeline, 'name' | 'attack' | 'aim'>): AttackWindow {
    const window = new AttackWindow(name, attack, { wielder: this.#wielder, aim });
    if (typeof key !== 'string') window.swingTo(0);
    this.#windows.set(key, window);
    this.#ground?.placeSoon(this);
    return window;
  }

  /** If an attack is open by hand, it gets a window that has struck nobody. */
  #reopen(name: string): void {
    const [window, attack] = [this.#windows.get(name), this.#attacks.get(name)!];
    this.#drop(name);
    if (window && !attack.projectile) this.#addWindow(name, { name, attack, aim: window.aim }).open();
  }

  #drop(key: string | Timeline): void {
    this.#windows.get(key)?.remove();
    this.#windows.delete(key);
  }

  /** Takes the open windows out of the world. A tick that finds them still open puts them back. */
  #lift(): void {
    for (const window of this.#windows.values()) window.remove();
  }

  #keepWindowOf(timeline: Timeline): void {
    const { attack, phase } = timeline;
    if (phase === 'recovery' || attack.projectile) return this.#drop(timeline);
    const window = this.#windows.get(timeline) ?? this.#addWindow(timeline, timeline);
    if (phase === 'active') window.open();
  }

  #playActiveTick(ground: Ground, timeline: Timeline): void {
    this.#windows.get(timeline)?.swingTo(timeline.nextProgress);
    if (timeline.isReleased) return;
    timeline.isReleased = true;
    this.#tell('released', { attack: timeline.name });
    if (timeline.attack.projectile) this.#launch(ground, timeline);
  }

  /** A shot is an actor with one attack of its own, which lasts as long as it flies. */
  #launch(ground: Ground, timeline: Timeline): void {
    const { name } = timeline;
    const flight = flightOf(timeline.attack);
    for (const projectile of createShots(ground, this.owner!, timeline)) {
      const shot = new AttackComponent({ team: this.#team, attacks: {}, source: this.#source ?? this.owner! });
      shot.#launchedAt = ground.motions;
      shot.#attacks.set(name, flight);
      shot.on('hit', (event) => {
        if (shot.#windowOf(name)?.isSpent) shot.cancel();
        this.events.emit('hit', event);
      });
      shot.on('blocked', (event) => {
        shot.cancel();
        this.events.emit('blocked', event);
      });
      shot.on('ended', () => projectile.isKilled || projectile.kill());
      projectile.addComponent(shot);
      ground.scene.add(projectile);
      shot.start(name);
      this.#tell('launched', { attack: name, projectile });
    }
  }

  #end(wasCancelled: boolean): void {
    const timeline = this.#timeline;
    if (!timeline) return;
    this.#drop(timeline);
    this.#animation?.close();
    this.#timeline = this.#animation = undefined;
    // Excalibur is half-way through removing a component that has no owner, and no listener can work with that.
    if (this.owner) this.#tell('ended', { attack: timeline.name, wasCancelled });
  }
}
