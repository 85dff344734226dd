// The combat that a game steps, saves and restores for itself. It is a class apart, so that a game whose scenes step
// their own combats does not download the snapshot code.
import { hashOf } from '../foundation/hash.js';
import { PhysicsWorld } from '../physics/physics-world.js';
import { startRapier } from '../physics/rapier.js';
import { Combat as BaseCombat, type CombatOptions } from './combat.js';
import { defineKind } from './define-kind.js';
import type { ImportedUnitOptions } from './imported-attack.js';
import { restoreCombat } from './restore-combat.js';
import { saveCombat } from './save-combat.js';
import { HeadlessHost } from './services.js';
import type { CombatSnapshot } from './snapshot-schema.js';
import type { UnitOptions } from './unit-kind.js';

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
  }

  /** Whether hit-stop holds the next tick. */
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

  /** All that ticks change, as plain JSON. Kinds, walls and listeners are set-up, and are not in it. */
  snapshot(): CombatSnapshot {
    return saveCombat(this, this.#headless.requireAtRest('snapshot'));
  }

  /** Equal for equal fights, in any JavaScript engine. */
  snapshotHash(): string {
    return hashOf(this.snapshot());
  }

  /**
   * Goes on from a snapshot of a combat with the same kinds and walls. Units that were there then keep their handles
   * and listeners. The handle of one that was spawned later throws `REMOVED`. If it throws, nothing has changed.
   */
  restore(snapshot: CombatSnapshot): void {
    restoreCombat(this, this.#headless.requireAtRest('restore'), snapshot);
  }

  get #headless(): HeadlessHost {
    this.world.store.requireUsable();
    return this.#host;
  }
}
