// A game's own encounter, with what the Arena does for itself added: the scene's combat steps inside its tick, the
// player's stamina comes back, and nothing of one fight carries into the next.
import type { AnyEncounter, EncounterContext } from '../../core/run/encounter.js';
import type { RunServices } from '../../core/run/services.js';
import type { SceneMembers } from '../hits/scene-members.js';

/** @internal */
export class OwnEncounter {
  /** While true, the coordinator is half-way through a tick. */
  isStepping = false;
  readonly #members: SceneMembers;
  readonly #services: RunServices;
  #lastStamina = 0;
  #staminaDelay = 0;

  constructor(members: SceneMembers, services: RunServices) {
    this.#members = members;
    this.#services = services;
  }

  /** The encounter as the coordinator is to have it. */
  wrap(encounter: AnyEncounter, stepScene: () => void): AnyEncounter {
    const additions: Partial<AnyEncounter> = {
      step: (input) => {
        this.isStepping = true;
        try {
          encounter.step(input);
          stepScene();
          this.#recoverStamina();
        } finally {
          this.isStepping = false;
        }
      },
      reset: (context: EncounterContext) => {
        this.#clearFight();
        encounter.reset?.(context);
      },
      end: () => {
        this.#clearFight();
        encounter.end();
      },
    };
    // A proxy, so that `run.encounter` still has all of the game's own members.
    return new Proxy(encounter, {
      get(target, key) {
        const value: unknown = Reflect.get(Object.hasOwn(additions, key) ? additions : target, key);
        return typeof value === 'function' && key !== 'constructor' ? value.bind(target) : value;
      },
      set: (target, key, value) => Reflect.set(target, key, value),
    });
  }

  /** Any spending, by an attack or by the game, delays recovery. */
  #recoverStamina(): void {
    const { state, registry, pipeline } = this.#services;
    if (!this.#members.player) return;
    const hasSpent = state.currentStamina < this.#lastStamina;
    this.#staminaDelay = pipeline.perks.recoverStamina(
      hasSpent ? registry.player.staminaDelayTicks : this.#staminaDelay,
    );
    this.#lastStamina = state.currentStamina;
  }

  #clearFight(): void {
    const { player, attacks, madeCombat } = this.#members;
    for (const component of attacks) if (component.isShot) component.cancel();
    madeCombat?.group.clear();
    player?.statuses.endTimed();
    player?.setInvulnerable(0);
    this.#lastStamina = this.#services.state.currentStamina;
    this.#staminaDelay = 0;
  }
}
