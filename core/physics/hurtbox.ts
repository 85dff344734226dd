import { invalidArgument } from '../foundation/checks.js';
import type { Side } from '../foundation/vocabulary.js';
import type { Damageable } from '../foundation/damage.js';
import type { Body } from './body.js';
import { hurtboxLayer, type Layer } from './layer.js';
import { requireTeam } from './limits.js';
import type { Part } from './part.js';
import type { Box } from './shape.js';

/** Options for `Body.addHurtbox`. */
export interface HurtboxOptions extends Box {
  /** Default: the body's team. A crate with a hurtbox of each team can be hit by both. */
  readonly team?: Side;
}

/** Where an actor can be hit, by the hitboxes of the other team. */
export class Hurtbox<Actor extends Damageable = Damageable> {
  /** The body that carries it. */
  readonly body: Body<Actor>;
  /** Its body's actor. */
  readonly actor: Actor;
  /** The hitboxes of the other team hit it. */
  readonly team: Side;
  /** Its team's hurtbox layer. */
  readonly layer: Layer;
  /** @internal */
  part: Part;
  /** @internal What its owner calls it. */
  name: string | undefined;
  /** @internal Whose it is, as a mask. */
  teamBits: number;
  /** @internal Physics never reads it. */
  damageMultiplier = 1;
  /** @internal Another of its body's. */
  next: Hurtbox<Actor> | undefined;
  #isRemoved = false;

  /** @internal */
  constructor(body: Body<Actor>, options: HurtboxOptions) {
    if (!body.actor) throw invalidArgument('The actor of a body with a hurtbox', 'given to addBody', body.actor);
    this.body = body;
    this.actor = body.actor;
    this.part = body.store.parts.of(options);
    this.team = requireTeam(options.team ?? body.team, "A hurtbox's team");
    this.layer = hurtboxLayer(this.team);
    this.teamBits = this.team === 'player' ? 1 : 2;
  }

  /** True once it or its body has been removed. */
  get isRemoved(): boolean {
    return this.#isRemoved || this.body.isRemoved;
  }

  /** Changes its shape and place on the body at once, with no sweep. */
  setBox(box: Box): void {
    if (this.isRemoved) throw this.body.removedError('hurtbox');
    this.part = this.body.store.parts.of(box);
    this.body.setHurtboxes(this.body.hurtboxes);
  }

  /** Takes it off its body. A second call does nothing. */
  remove(): void {
    if (this.isRemoved) return;
    this.#isRemoved = true;
    this.body.setHurtboxes(this.body.hurtboxes.filter((other) => other !== this));
  }
}
