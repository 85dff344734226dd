import { invalidArgument } from '../foundation/checks.js';
import { ScabbardError } from '../foundation/errors.js';
import type { Combat } from './combat.js';
import type { PackedCombat } from './packed-units.js';

/** A state saved in memory by `save`. Only the combat that made it can load it, and it cannot be copied. */
export class CombatSave {
  readonly tick: number;
  readonly #combat: Combat;
  readonly #state: PackedCombat;

  /** @internal */
  constructor(combat: Combat, state: PackedCombat) {
    this.tick = state.tick;
    this.#combat = combat;
    this.#state = state;
  }

  /** @internal Throws for anything but a save of that combat. */
  static stateOf(save: unknown, combat: Combat): PackedCombat {
    if (!(save instanceof CombatSave))
      throw invalidArgument("load's argument", 'the very object that save() returned (a snapshot needs restore)', save);
    if (save.#combat === combat) return save.#state;
    throw new ScabbardError('INVALID_ARGUMENT', 'This save is of another combat. Use snapshot and restore for that.');
  }
}
