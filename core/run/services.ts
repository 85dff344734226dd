import { HitStop } from '../combat/hit-stop.js';
import { type CheckedRules, createLibrary, ruleFields, type RuleOptions } from '../combat/library.js';
import type { CombatServices } from '../combat/services.js';
import type { Registry } from '../content/registry.js';
import type { EventBus } from '../foundation/event-bus.js';
import { Faults } from '../foundation/faults.js';
import { check, fields } from '../foundation/options.js';
import { RNGService } from '../foundation/rng-service.js';
import { Rules } from '../foundation/rules-version.js';
import { WorkMeter } from '../foundation/work-meter.js';
import { CombatResolver } from '../rules/combat-resolver.js';
import { DamagePipeline } from '../rules/damage-pipeline.js';
import { RunState } from '../rules/run-state.js';
import { SacrificeService } from '../rules/sacrifice-service.js';

/** @internal What a run is made of. Each keeps its identity through restarts and restores, so it is safe to hold. */
export interface RunServices extends CombatServices {
  readonly registry: Registry;
  /** What the game has added to the packs' rules. */
  readonly added: CheckedRules;
  readonly resolver: CombatResolver;
  readonly state: RunState;
  readonly sacrifices: SacrificeService;
  readonly pipeline: DamagePipeline;
  readonly hitStop: HitStop;
  readonly faults: Faults;
}

/** @internal */
export function readRules({ teams, statuses, opcodes }: RuleOptions): CheckedRules {
  return check(fields(ruleFields), { teams, statuses, opcodes }, "A run's setup");
}

/** @internal @param state A run's, for services that are to lend its player's stats, but keep their own rolls and tally. */
export function createServices(
  registry: Registry,
  added: CheckedRules,
  events: EventBus,
  rng: RNGService,
  state = RunState.create(registry.balance, rng.runSeed),
): RunServices {
  const { balance } = registry;
  const rules = new Rules();
  const resolver = new CombatResolver(balance, rng.stream(RNGService.STREAM_COMBAT));
  const library = createLibrary(added, registry.libraryFor(rules));
  const shared = { registry, balance, library, events, rng, rules, resolver, state, work: new WorkMeter() };
  return {
    ...shared,
    added,
    sacrifices: new SacrificeService(balance, events, rules),
    pipeline: new DamagePipeline(shared),
    hitStop: new HitStop(balance.hitStop.maxTicks),
    faults: new Faults(),
  };
}
