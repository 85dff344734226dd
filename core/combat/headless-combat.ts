// The combat that a game steps, saves and restores for itself. It is a class apart, so that a game whose scenes step
// their own combats does not download the snapshot code.
import { ScabbardError } from '../foundation/errors.js';
import { hashOf } from '../foundation/hash.js';
import type { Point } from '../foundation/vocabulary.js';
import { PhysicsWorld } from '../physics/physics-world.js';
import { startRapier } from '../physics/rapier.js';
import { Combat as BaseCombat, type CombatOptions } from './combat.js';
import { CombatSave } from './combat-save.js';
import { defineKind } from './define-kind.js';
import { hordeOf, type NearestOptions, type Positions, type SteerOptions } from './horde.js';
import type { ImportedUnitOptions } from './imported-attack.js';
import { loadCombat } from './load-combat.js';
import { restoreCombat } from './restore-combat.js';
import { saveCombat, snapshotCombat } from './save-combat.js';
import { HeadlessHost } from './services.js';
import type { CombatSnapshot } from './snapshot-schema.js';
import type { UnitOptions } from './unit-kind.js';
import type { Unit } from './unit.js';

/** A fight between units, with no page and no Excalibur. The same calls give the same fight on every machine. */
export class Combat extends BaseCombat {
  readonly #host: HeadlessHost;

  /** Starts `rapier`, if it is given. Call `dispose` when the fight is over. */
  static async create(options: CombatOptions = {}): Promise<Combat> {
    const host = new HeadlessHost(options);
    return new Combat(new PhysicsWorld(options.rapier && (await startRapier(options.rapier))), host);
  }

  /** @internal */
  constructor(world: PhysicsWorld, host: HeadlessHost) {
    super(world, host);
    this.#host = host;
    hordeOf(this);
  }

  /** Whether the next tick is frozen by hit stop. */
  get isFrozen(): boolean {
    return this.#headless.hitStop.ticksLeft > 0;
  }

  /** Adds a kind of unit, or replaces one for the units that are spawned from now on. */
  define(kind: string, options: UnitOptions | ImportedUnitOptions): void {
    defineKind(this, kind, options);
  }

  /** Plays one tick of 1/60 s: attacks, movement, hits and statuses. Then listeners get its events. */
  step(): void {
    this.#headless.step(() => this.hold(() => this.advance()));
  }

  /**
   * Sets the velocity of every living unit of a kind toward a target, and turns it that way. Solid ones go around
   * walls, and around gaps that are too narrow for them. Call it on every tick while the target or the units move.
   */
  steer(kind: string, target: Point, options: SteerOptions): void {
    hordeOf(this).steer(kind, target, options);
  }

  /** The living unit with a hurtbox that is nearest to a point. If the point is a unit, that unit is excluded. */
  nearest(from: Point, options?: NearestOptions): Unit | undefined {
    return hordeOf(this).nearest(from, options);
  }

  /** Where the units of a kind are, as new typed arrays. */
  positions(kind: string): Positions {
    return hordeOf(this).positions(kind);
  }

  /** The whole fight as plain JSON. It does not include kinds, walls or listeners. */
  snapshot(): CombatSnapshot {
    return snapshotCombat(this, this.#headless.requireAtRest('snapshot'));
  }

  /** Equal for equal fights, in any JavaScript engine. */
  snapshotHash(): string {
    return hashOf(this.snapshot());
  }

  /**
   * Restores a snapshot of a combat with the same kinds and walls. Units that were there then keep their handles and
   * listeners. The handle of one that was spawned later throws `REMOVED`. If it throws, nothing has changed.
   */
  restore(snapshot: CombatSnapshot): void {
    if (snapshot instanceof CombatSave) throw new ScabbardError('INVALID_SNAPSHOT', 'This is a save. Give it to load.');
    restoreCombat(this, this.#headless.requireAtRest('restore'), snapshot);
  }

  /** What `snapshot` holds, in a form that stays in memory and needs no checking. It is for rollback and rewinding. */
  save(): CombatSave {
    return new CombatSave(this, saveCombat(this, this.#headless.requireAtRest('save')));
  }

  /** Returns to one of its own saves, like `restore`. It emits no events. A save can be loaded many times. */
  load(save: CombatSave): void {
    const saved = CombatSave.stateOf(save, this);
    loadCombat(this, this.#headless.requireAtRest('load'), saved);
  }

  get #headless(): HeadlessHost {
    this.world.store.requireUsable();
    return this.#host;
  }
}
