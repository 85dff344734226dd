import type { FightStage } from '../actors/schemas/stage.js';
import type { Loadout } from '../actors/schemas/player.js';
import type { Rank, Route } from '../actors/schemas/route.js';
import type { Registry } from '../content/registry.js';
import type { DamagePipeline } from '../rules/damage-pipeline.js';
import { ScabbardError } from '../foundation/errors.js';
import type { EventBus } from '../foundation/event-bus.js';
import type { Faults } from '../foundation/faults.js';
import type { Profiler } from '../foundation/profiler.js';
import type { RNGService } from '../foundation/rng-service.js';
import type { Rules } from '../foundation/rules-version.js';
import type { Point } from '../foundation/vocabulary.js';
import type { WorkMeter } from '../foundation/work-meter.js';
import type { CombatResolver } from '../rules/combat-resolver.js';
import type { RunState } from '../rules/run-state.js';

/** The run's services, as an encounter gets them. */
export interface EncounterContext {
  readonly state: RunState;
  readonly resolver: CombatResolver;
  readonly rng: RNGService;
  readonly events: EventBus;
  readonly registry: Registry;
  readonly pipeline: DamagePipeline;
  readonly loadout: Loadout | undefined;
  readonly rank?: Rank | undefined;
  /** The door that led to this fight. */
  readonly route?: Route | undefined;
  /** Hit stop: the coming ticks are frozen. The longest request counts. */
  freeze(ticks: number): void;
  /** The run's, as it now is. A tick begins in `decide`; `enter` starts timing another step. */
  readonly profiler: Profiler | undefined;
  /** @internal The encounter's saved state is about to follow. */
  readonly isRestoring?: boolean;
  /** @internal */
  readonly faults: Faults;
  /** @internal */
  readonly rules: Rules;
  /** @internal */
  readonly work: WorkMeter;
}

/** The interface between a run and its fights. A game implements it for its own actors; `Arena` is the built-in one. */
export interface Encounter<Input = void, Saved = never> {
  /** A wave or a boss stage starts. The run's layout, route and rank are already in the stage's fields. */
  begin(stage: FightStage, context: EncounterContext): void;
  /** One tick: decide, spawn, move, detect and resolve. */
  step(input: Input): void;
  /** Read after each tick. A dead player is a defeat whatever this says. */
  readonly outcome: 'ongoing' | 'cleared' | 'lost';
  /** The fight is over, or was abandoned. */
  end(): void;
  /** Without it, a save made in a fight starts that stage again. What it saves must be plain JSON. */
  readonly persistence?: { snapshot(): Saved; restore(saved: Saved): void };

  /** A run is starting or being restored: reset whatever is carried from fight to fight. */
  reset?(context: EncounterContext): void;
  /** The input of a tick that hit stop has frozen. */
  buffer?(input: Input): void;
  /** Checks an input, and returns it as it is to be played and recorded. */
  readInput?(input: Input): Input;
  /** For `spawnEnemyAt` and the debug command. Returns why not, if it cannot. */
  spawnEnemy?(position: Point | undefined, enemyId: string | undefined): string | undefined;
  /** Frees what it holds. */
  dispose?(): void;

  /** The coordinator passes these three through. */
  readonly player?: unknown;
  readonly boss?: unknown;
  readonly liveEnemies?: readonly unknown[];
}

/** An encounter of any input and any saved form. */
export type AnyEncounter = Encounter<unknown, unknown>;

/** What an encounter's `step` takes. */
export type InputOf<E extends AnyEncounter> = Parameters<E['step']>[0];

export function requireEncounter(encounter: AnyEncounter): void {
  const missing = (['begin', 'step', 'end'] as const).find((name) => typeof encounter?.[name] !== 'function');
  if (!missing && 'outcome' in encounter) return;
  const message = `An encounter needs begin, step, end and outcome, but this has no ${missing ?? 'outcome'}.`;
  throw new ScabbardError('INVALID_ARGUMENT', message);
}
