// One attack in progress, for the player and enemies alike. Its clock counts the ticks spent in the present
// phase, and runs faster with attack speed; what is left over carries into the next phase.
import { z } from 'zod';
import { cos, sin } from '../foundation/maths.js';
import type { Body } from '../physics/body.js';
import type { Hitbox } from '../physics/hitbox.js';
import type { Blow, Defender } from './blows.js';
import { savedAmount, savedAngle, savedCount, savedWindowSchema } from './saved-fields.js';
import type { AttackConfig } from './schemas/attack.js';
import type { Surroundings } from './surroundings.js';
import { fireVolley } from './volleys.js';
import { resumeWindow, saveWindow } from './windows.js';

const PHASES = ['windup', 'active', 'recovery'] as const;

/** The parts of an attack, in order. */
export type AttackPhase = (typeof PHASES)[number];

/** An attack in progress, for drawing and for bots. */
export interface AttackView {
  readonly config: AttackConfig;
  readonly phase: AttackPhase;
  /** How much of the phase has passed, from 0 to 1. */
  readonly progress: number;
  /** The aim: the middle of its arc. */
  readonly angle: number;
  /** How its boxes are turned at this moment. */
  readonly rotation: number;
}

export const savedSwingSchema = z.strictObject({
  id: z.string(),
  phase: z.enum(PHASES),
  clock: z.number().min(0),
  recoveryTicks: savedAmount,
  angle: savedAngle,
  contacts: savedCount,
  window: savedWindowSchema.nullable(),
});

type SavedSwing = z.infer<typeof savedSwingSchema>;

export interface SwingSetup {
  readonly config: AttackConfig;
  readonly wielder: Defender;
  readonly body: Body<Defender>;
  readonly attack: number;
  readonly angle: number;
  readonly recoveryTicks: number;
}

export class Swing implements AttackView {
  readonly config: AttackConfig;
  phase: AttackPhase = 'windup';
  angle = 0;
  #clock = 0;
  #hitbox: Hitbox<Defender> | undefined;
  readonly #surroundings: Surroundings;
  readonly #body: Body<Defender>;
  readonly #recoveryTicks: number;
  readonly #blow: Blow & { readonly wielder: Defender };

  constructor(surroundings: Surroundings, { config, wielder, body, attack, angle, recoveryTicks }: SwingSetup) {
    this.config = config;
    this.angle = angle;
    this.#surroundings = surroundings;
    this.#body = body;
    this.#recoveryTicks = recoveryTicks;
    const credit = { sourceId: wielder.actorId, cause: config.id, depth: 0 };
    this.#blow = { impact: config, team: wielder.team, credit, attack, wielder, origin: wielder, contacts: 0 };
  }

  get progress(): number {
    return this.#clock < this.#phaseTicks ? this.#clock / this.#phaseTicks : 1;
  }

  get rotation(): number {
    const swung = this.phase === 'active' ? this.progress : this.phase === 'windup' ? 0 : 1;
    return this.angle + this.config.arc * (swung - 0.5);
  }

  /** Whether the aim still follows. */
  get isTracking(): boolean {
    return this.phase === 'windup' && this.#clock < this.config.trackTicks;
  }

  get lungeX(): number {
    return cos(this.angle) * this.config.lunge;
  }

  get lungeY(): number {
    return sin(this.angle) * this.config.lunge;
  }

  /** Plays one tick. Returns false when the attack is over, and has taken none of this tick. */
  advance(speed: number): boolean {
    const isReleasing = this.phase === 'windup' && this.#clock >= this.#phaseTicks;
    if (isReleasing) this.#release();
    else if (this.phase === 'active' && this.#clock >= this.#phaseTicks) {
      this.closeWindow();
      this.#enter('recovery');
    }
    if (this.phase === 'recovery' && this.#clock >= this.#phaseTicks) return false;

    const progressBefore = isReleasing ? 0 : this.progress;
    this.#clock += speed;
    if (this.phase === 'active') {
      if (this.#hitbox) this.#body.rotateTo(this.rotation);
      this.#fireVolleys(progressBefore);
    }
    return true;
  }

  closeWindow(): void {
    if (!this.#hitbox) return;
    this.#surroundings.blows.detach(this.#hitbox);
    this.#hitbox = undefined;
    this.#body.setRotation(0);
  }

  announce(event: 'attack_started' | 'attack_released'): void {
    const { actorId, x, y } = this.#blow.wielder;
    this.#surroundings.events.publish(event, { actorId, x, y, attackId: this.config.id, angle: this.angle });
  }

  snapshot(): SavedSwing {
    const { phase, angle } = this;
    const window = this.#hitbox ? saveWindow(this.#hitbox) : null;
    return {
      id: this.config.id,
      phase,
      clock: this.#clock,
      recoveryTicks: this.#recoveryTicks,
      angle,
      contacts: this.#blow.contacts,
      window,
    };
  }

  restore(saved: SavedSwing, actors: ReadonlyMap<string, Defender>): void {
    this.phase = saved.phase;
    this.#clock = saved.clock;
    this.#blow.contacts = saved.contacts;
    if (saved.window) resumeWindow(this.#attachHitbox(this.rotation, saved.window.id), saved.window, actors);
  }

  get #phaseTicks(): number {
    if (this.phase === 'recovery') return this.#recoveryTicks;
    return this.phase === 'active' ? this.config.activeTicks : this.config.windupTicks;
  }

  #enter(phase: AttackPhase): void {
    this.#clock -= this.#phaseTicks;
    this.phase = phase;
  }

  #release(): void {
    if (this.config.boxes.length > 0) this.#attachHitbox(this.rotation).setActive(true);
    this.#enter('active');
    this.announce('attack_released');
    if (this.#blow.team === 'enemy') {
      for (const summon of this.config.summons) this.#surroundings.summon(summon, this.#blow.wielder, this.angle);
    }
  }

  #attachHitbox(rotation: number, id?: number): Hitbox<Defender> {
    this.#body.setRotation(rotation);
    this.#hitbox = this.#surroundings.blows.attach(this.#body, this.#blow, { boxes: this.config.boxes, id });
    return this.#hitbox;
  }

  #fireVolleys(progressBefore: number): void {
    const { team, attack, credit, wielder } = this.#blow;
    for (const volley of this.config.projectiles) {
      if (this.#surroundings.work.effects.isExceeded) return;
      const due = Math.ceil(this.progress * volley.repeats);
      for (let repeat = Math.ceil(progressBefore * volley.repeats); repeat < due; repeat++) {
        fireVolley(
          this.#surroundings,
          { team, attack, credit, x: wielder.x, y: wielder.y },
          volley,
          this.angle,
          repeat,
        );
      }
    }
  }
}
