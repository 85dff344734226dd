import type { Registry } from '../content/registry.js';
import { DamagePipeline } from '../effects/damage-pipeline.js';
import { HitStop } from '../effects/hit-stop.js';
import type { EventBus } from '../foundation/event-bus.js';
import { Faults } from '../foundation/faults.js';
import { RNGService } from '../foundation/rng-service.js';
import { Rules } from '../foundation/rules-version.js';
import { WorkMeter } from '../foundation/work-meter.js';
import { CombatResolver } from '../rules/combat-resolver.js';
import { RunState } from '../rules/run-state.js';
import { SacrificeService } from '../rules/sacrifice-service.js';

/** What a run is made of. Each keeps its identity through restarts and restores, so it is safe to hold. */
export interface RunServices {
  readonly registry: Registry;
  readonly events: EventBus;
  readonly rng: RNGService;
  readonly resolver: CombatResolver;
  readonly state: RunState;
  readonly sacrifices: SacrificeService;
  readonly pipeline: DamagePipeline;
  readonly hitStop: HitStop;
  readonly faults: Faults;
  readonly rules: Rules;
  readonly work: WorkMeter;
}

export function createServices(registry: Registry, events: EventBus, seed: number): RunServices {
  const { balance } = registry;
  const rng = new RNGService(seed);
  const resolver = new CombatResolver(balance, rng.stream(RNGService.STREAM_COMBAT));
  const state = RunState.create(balance, seed);
  const work = new WorkMeter();
  return {
    registry,
    events,
    rng,
    resolver,
    state,
    sacrifices: new SacrificeService(balance, events),
    pipeline: new DamagePipeline({ state, resolver, rng, events, work, content: registry }),
    hitStop: new HitStop(balance.hitStop.maxTicks),
    faults: new Faults(),
    rules: new Rules(),
    work,
  };
}
