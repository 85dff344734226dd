import { coolDown } from '../combat/attack-costs.js';
import { AttackGroup } from '../combat/attack-group.js';
import type { Shot } from '../combat/projectile.js';
import type { UnitAttacks } from '../combat/unit-attacks.js';

/** The Arena's shots, and those of its fighters whose attacks have something to do after the tick's hits. */
export class ArenaGroup extends AttackGroup {
  readonly #watched = new Set<UnitAttacks>();

  /** A snapshot names a shot by its projectile, so interceptors must know it by that name before a restore too. */
  override launch(shot: Shot): void {
    super.launch({ ...shot, name: shot.attack.id ?? shot.name });
  }

  watch(attacks: UnitAttacks): void {
    if (attacks.cooldowns ?? attacks.timed?.window.root.frames) this.#watched.add(attacks);
  }

  /** An attack with no frame data moves on only as its next tick begins, because replays hash it between the two. */
  override settleAttacks(): void {
    for (const attacks of this.#watched) {
      if (attacks.timed?.window.root.frames) attacks.settle();
      else if (!attacks.cooldowns) this.#watched.delete(attacks);
      else if (!attacks.vitals.isFrozen) coolDown(attacks);
    }
  }
}
