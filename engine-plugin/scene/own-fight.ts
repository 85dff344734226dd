// Depth 2. What the Arena does for its own player, done for a game's: the held cards get a field to act on, their
// projectiles fly, and stamina comes back.
import type * as ex from 'excalibur';
import { Blows, type Defender } from '../../core/actors/blows.js';
import { Projectiles } from '../../core/actors/projectiles.js';
import type { Battlefield } from '../../core/effects/combatant.js';
import { lookUp } from '../../core/foundation/lookup.js';
import { type Point, TICK_RATE } from '../../core/foundation/vocabulary.js';
import type { Hit } from '../../core/physics/hitbox.js';
import { MAX_COORDINATE } from '../../core/physics/limits.js';
import { nearest } from '../../core/run/battlefield.js';
import type { AnyEncounter, EncounterContext } from '../../core/run/encounter.js';
import { isCombatant } from '../components/ground.js';
import { Placement } from '../shapes/placement.js';
import type { Cast } from './cast.js';

/** How far a homing projectile looks for prey, in pixels. */
const HOMING_RANGE = 1000;

export class OwnFight implements Battlefield {
  readonly projectiles: Projectiles;
  /** While true, the coordinator is half-way through a tick. */
  isStepping = false;
  readonly #cast: Cast;
  readonly #blows: Blows;
  #lastStamina = 0;
  #staminaDelay = 0;

  constructor(cast: Cast) {
    const { pipeline, events, work } = cast.services;
    cast.world.work = work;
    this.#cast = cast;
    this.#blows = new Blows({ pipeline, events, freeze: (ticks) => cast.freeze(ticks) });
    this.projectiles = new Projectiles({
      world: cast.world,
      blows: this.#blows,
      events,
      work,
      preyOf: (shot) => nearest(this.enemiesWithin(shot, HOMING_RANGE), shot),
      isInPlay: ({ x, y }) => Math.abs(x) + Math.abs(y) < MAX_COORDINATE,
    });
  }

  get player(): Defender | undefined {
    return this.#cast.player;
  }

  enemiesWithin({ x, y }: Point, radius: number): Defender[] {
    const found = this.#cast.world.overlap({ x, y, shape: { kind: 'circle', radius }, team: 'enemy' });
    return found.filter((enemy) => isCombatant(enemy) && enemy.currentHp > 0 && enemy !== this.player);
  }

  launch({ projectileId, from: { x, y }, angle = this.#facing, turn, credit }: Parameters<Battlefield['launch']>[0]) {
    const config = lookUp(this.#cast.services.registry.projectiles, 'projectile', projectileId);
    this.projectiles.launch({ config, team: 'player', x, y, angle: angle + turn, attack: 0, credit });
  }

  /** After the world has stepped. */
  resolve(hits: readonly Hit<Defender>[]): void {
    this.projectiles.followBodies();
    this.#blows.land(hits.filter(({ actor }) => isCombatant(actor)));
    this.projectiles.sweepUp();
  }

  /** The game's encounter as the coordinator is to have it: the scene's world steps inside its `step`. */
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
        this.#standDown();
        encounter.reset?.(context);
      },
      end: () => {
        this.#standDown();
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

  get #facing(): number {
    const placement = new Placement(this.#cast.player?.owner as ex.Entity, { followsFlips: true });
    placement.read();
    return placement.rotation + (placement.isMirrored ? Math.PI : 0);
  }

  /** Any spending, by an attack or by the game, puts recovery off for a while. */
  #recoverStamina(): void {
    const { runState: state, services } = this.#cast;
    if (!this.player) return;
    if (state.currentStamina < this.#lastStamina) this.#staminaDelay = services.registry.player.staminaDelayTicks;
    if (this.#staminaDelay > 0) this.#staminaDelay--;
    else state.regenerateStamina(1 / TICK_RATE);
    this.#lastStamina = state.currentStamina;
  }

  /** Nothing of one fight carries into the next. */
  #standDown(): void {
    this.projectiles.clear();
    this.#cast.endShots();
    this.#cast.player?.statuses.clear();
    this.#cast.player?.setInvulnerable(0);
    this.#lastStamina = this.#cast.runState.currentStamina;
    this.#staminaDelay = 0;
  }
}
