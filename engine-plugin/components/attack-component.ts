import * as ex from 'excalibur';
import { z } from 'zod';
import { invalidArgument, requireFinite } from '../../core/foundation/checks.js';
import { ScabbardError } from '../../core/foundation/errors.js';
import { lookUp } from '../../core/foundation/lookup.js';
import { parseOrThrow } from '../../core/foundation/problems.js';
import { AttackAnimation } from '../attacks/attack-animation.js';
import { type Attack, type AttackDefinition, attackSchema } from '../attacks/attack-definition.js';
import type { AttackEvents } from '../attacks/attack-events.js';
import { explainMiss, type MissExplanation } from '../attacks/explain-miss.js';
import type { Wielder } from '../attacks/land-blow.js';
import { PLAIN_TERMS, payFor } from '../attacks/run-terms.js';
import { createShots, flightOf } from '../attacks/shots.js';
import { type AttackInProgress, Timeline } from '../attacks/timeline.js';
import { Window } from '../attacks/window.js';
import { sideField } from '../shapes/box-fields.js';
import { enlist, type Ground, notInScene, requirePlugin, type Side } from './ground.js';
import { healthOf } from './health-component.js';

/** What `new AttackComponent` takes. */
export interface AttackComponentOptions {
  /** Its attacks hit the other team. */
  readonly team: Side;
  readonly attacks: Readonly<Record<string, AttackDefinition>>;
  /** The attacks that are open from the start, as a spike's or a bullet's is. */
  readonly open?: readonly string[];
  /** For a game's own bullet: who fired it. They get the credit, lend their stats, and are never hit by it. */
  readonly source?: ex.Entity;
}

/** Where an attack points. */
export interface AimOptions {
  /** Radians in the world, or a direction. Without it, the attack turns and flips with its actor. */
  readonly aim?: number | ex.Vector;
}

const optionsSchema = z.strictObject({
  team: sideField,
  attacks: z.record(z.string(), attackSchema),
  open: z.array(z.string()).default([]),
  source: z.instanceof(ex.Entity, { error: 'Expected an ex.Actor or ex.Entity' }).optional(),
});

function angleOf({ aim }: AimOptions): number | undefined {
  return aim === undefined ? undefined : requireFinite(aim instanceof ex.Vector ? aim.toAngle() : aim, 'The aim');
}

/** All of an actor's attacks, by name. `start` plays one on its ticks; `open` and `close` work its hitbox by hand. */
export class AttackComponent extends ex.Component {
  override readonly dependencies = [ex.TransformComponent];
  readonly events = new ex.EventEmitter<AttackEvents>();

  /** @internal Whether its actor is a projectile that another component launched. */
  isShot = false;

  readonly #attacks: Map<string, Attack>;
  readonly #source: ex.Entity | undefined;
  /** The windows opened by hand, by name, and that of the timed attack, under its timeline. */
  readonly #windows = new Map<string | Timeline, Window>();
  #team: Side;
  #timeline: Timeline | undefined;
  #animation: AttackAnimation | undefined;
  #ground: Ground | undefined;
  #enlistment: ex.Subscription | undefined;

  constructor(options: AttackComponentOptions) {
    super();
    const checked = parseOrThrow(optionsSchema, options, 'INVALID_ARGUMENT', "An AttackComponent's setup");
    this.#team = checked.team;
    this.#attacks = new Map(Object.entries(checked.attacks));
    this.#source = checked.source;
    for (const name of checked.open) this.open(name);
  }

  get team(): Side {
    return this.#team;
  }

  /** Open windows go on, against the new foes. */
  set team(team: Side) {
    this.#team = parseOrThrow(sideField, team, 'INVALID_ARGUMENT', 'The team');
    this.#lift();
  }

  /** The timed attack that is under way, if any. */
  get current(): AttackInProgress | undefined {
    return this.#timeline;
  }

  on<E extends keyof AttackEvents>(event: E, listener: (payload: AttackEvents[E]) => void): ex.Subscription {
    return this.events.on(event, listener);
  }

  /**
   * Begins an attack: wind-up, active ticks, recovery. Returns false, and changes nothing, while another is under way,
   * for the dead, and for the player of a run who has it locked or lacks the stamina.
   */
  start(name: string, options: AimOptions = {}): boolean {
    const attack = this.#find(name, 'AttackComponent.start');
    const aim = angleOf(options);
    if (!this.owner) throw notInScene(this.owner, 'AttackComponent.start');
    const health = healthOf(this.owner);
    if (this.#timeline || health?.isAlive === false) return false;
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
  open(name: string, options: AimOptions = {}): void {
    const attack = this.#find(name, 'AttackComponent.open');
    const aim = angleOf(options);
    if (attack.projectile) throw new ScabbardError('INVALID_ARGUMENT', `"${name}" is a projectile. Use start.`);
    if (this.#windows.has(name)) return;
    this.#windows.set(name, new Window(name, attack, { wielder: this.#wielder, aim }));
    this.#ground?.placeSoon(this);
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
    const open = [...this.#windows.keys()].filter((key) => typeof key === 'string');
    const attacks = Object.fromEntries(this.#attacks);
    return new AttackComponent({ team: this.#team, attacks, open, source: this.#source });
  }

  override onAdd(owner: ex.Entity): void {
    this.#enlistment = enlist(owner, 'AttackComponent');
  }

  override onRemove(): void {
    this.#enlistment?.close();
    this.leave();
  }

  /** @internal */
  get ground(): Ground | undefined {
    return this.#ground;
  }

  /** @internal */
  join(ground: Ground): void {
    for (const { inflicts } of this.#attacks.values()) {
      for (const { status } of inflicts) {
        if (typeof status === 'string') lookUp(ground.services.registry.statuses, 'status', status);
      }
    }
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
  endTick(): void {
    for (const window of this.#windows.values()) if (window.attack.stopsAtWalls) window.reportWalls();
    const timeline = this.#timeline;
    if (!timeline) return;
    timeline.endTick();
    if (timeline.isOver) return this.#end(false);
    this.#keepWindowOf(timeline);
    this.#animation?.show(timeline.overallProgress);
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

  #windowOf(name: string): Window | undefined {
    return [...this.#windows.values()].find((window) => window.name === name);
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
    const { name, attack, aim, phase } = timeline;
    if (phase !== 'active' || attack.projectile) return this.#drop(timeline);
    if (this.#windows.has(timeline)) return;
    const window = new Window(name, attack, { wielder: this.#wielder, aim });
    window.swingTo(0);
    this.#windows.set(timeline, window);
    this.#ground?.placeSoon(this);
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
      shot.isShot = true;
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
    this.#tell('ended', { attack: timeline.name, wasCancelled });
  }
}
