import { Combat } from '../combat/combat.js';
import type { RuleOptions } from '../combat/library.js';
import type { AcceptingPacks, Pack } from '../content/pack.js';
import { createRegistry } from '../content/registry.js';
import type { ListenerErrorHandler } from '../foundation/emitter.js';
import { CombatWorld } from '../physics/combat-world.js';
import type { RapierModule } from '../physics/rapier.js';
import { Arena, type ArenaOptions } from './arena.js';
import { type AnyEncounter, requireEncounter } from './encounter.js';
import { RunCoordinator } from './run-coordinator.js';

/** What a headless run is made from. */
export interface RunOptions extends ArenaOptions, RuleOptions {
  /** In any order. */
  readonly packs: readonly Pack[];
  /** A game's own build of Rapier. */
  readonly rapier?: RapierModule;
  /** Called when a listener throws. Default: log to the console. */
  readonly onListenerError?: ListenerErrorHandler;
}

/** A coordinator with its services and an `Arena`, in `boot`. Call `startRun`, then `step`; `dispose` frees it. */
export async function createRun(options: AcceptingPacks<RunOptions>): Promise<RunCoordinator>;
/** A coordinator over a game's own encounter. It loads no physics. */
export async function createRun<E extends AnyEncounter>(
  options: AcceptingPacks<RunOptions> & { readonly encounter: E },
): Promise<RunCoordinator<E>>;
export async function createRun(
  options: AcceptingPacks<RunOptions> & { readonly encounter?: AnyEncounter },
): Promise<RunCoordinator<AnyEncounter>> {
  const registry = createRegistry(options?.packs);
  const { encounter, rapier, onListenerError, teams, statuses, opcodes } = options;
  const run = new RunCoordinator({ registry, onListenerError, teams, statuses, opcodes });
  if (encounter !== undefined) {
    requireEncounter(encounter);
    return run.bind(encounter);
  }

  const { services } = run;
  const combat = new Combat(await CombatWorld.create({ rapier }), {
    services,
    freeze: (ticks) => services.hitStop.request(ticks),
  });
  try {
    return run.bind(new Arena({ ...options, content: registry, combat, ownsCombat: true }));
  } catch (error) {
    combat.dispose();
    throw error;
  }
}
