// What a combat runs on. In a run, the run's services serve; a headless `Combat` and a `CombatPlugin` make their own.
import * as v from 'valibot';
import type { ListenerErrorHandler } from '../foundation/emitter.js';
import { ScabbardError } from '../foundation/errors.js';
import { EventBus } from '../foundation/event-bus.js';
import { check, fields, integer, matching } from '../foundation/options.js';
import { RNGService } from '../foundation/rng-service.js';
import { Rules } from '../foundation/rules-version.js';
import { WorkMeter } from '../foundation/work-meter.js';
import { type CombatBalance, readBalance } from './balance.js';
import { DamagePath, type DamageServices } from './damage-path.js';
import { DamageFormula } from './formula.js';
import { HitStop } from './hit-stop.js';
import { createLibrary, type Library, ruleFields } from './library.js';
import type { Status } from './status-definition.js';

/** @internal */
export interface CombatServices extends DamageServices {
  readonly resolver: DamageFormula;
  readonly pipeline: DamagePath;
}

/** The part of a `Registry` that combat reads. */
export interface CombatContent {
  readonly balance: CombatBalance;
  readonly statuses: ReadonlyMap<string, Status>;
  /** @internal Its definitions, compiled for whichever rules are in force. */
  libraryFor(rules: Rules): Library;
}

const isContent = (given: unknown): given is CombatContent => typeof Object(given).libraryFor === 'function';
const isModule = (given: unknown): given is object => typeof given === 'object' && given !== null;
const isHandler = (given: unknown): given is ListenerErrorHandler => typeof given === 'function';

const combatOptions = fields({
  seed: v.optional(integer(-Infinity), 0),
  ...ruleFields,
  balance: v.optional(v.unknown()),
  registry: v.optional(matching(isContent, 'a registry from createRegistry')),
  rapier: v.optional(matching(isModule, "a module, as `import * as rapier from '@dimforge/rapier2d-compat'` gives")),
  onListenerError: v.optional(matching(isHandler, 'a function')),
});

/** @internal Checks a `CombatOptions`, and makes what a combat with no run needs. */
export function createCombatServices(options: unknown, subject: string): CombatServices {
  const { seed, registry, onListenerError, ...rest } = check(combatOptions, options, subject);
  const balance = readBalance(rest.balance, registry?.balance);
  const [rng, rules] = [new RNGService(seed), new Rules()];
  const library = createLibrary(rest, registry?.libraryFor(rules));
  const events = new EventBus(onListenerError && { onListenerError });
  const shared = { balance, library, events, rng, rules, work: new WorkMeter() };
  const resolver = new DamageFormula(balance, rng.stream(RNGService.STREAM_COMBAT));
  return { ...shared, resolver, pipeline: new DamagePath(shared) };
}

/** @internal Counts the work of a tick, and tells the bus of any limit that it met. */
export function meterWork<T>({ work, rules, events }: DamageServices, task: () => T): T {
  work.begin(rules.has('workLimits'));
  try {
    return task();
  } finally {
    work.end((limit, max) => events.publish('limit_reached', { limit, max }));
  }
}

/** @internal The services, clock and hit-stop of a combat that nothing else steps. */
export class HeadlessHost {
  readonly services: CombatServices;
  readonly hitStop: HitStop;
  #isStepping = false;

  constructor(options: unknown) {
    this.services = createCombatServices(options, "A Combat's setup");
    this.hitStop = new HitStop(this.services.balance.hitStop.maxTicks);
  }

  freeze(ticks: number): void {
    this.hitStop.request(ticks);
  }

  step(advance: () => void): void {
    const { events, pipeline } = this.requireAtRest('step').services;
    events.now.tick++;
    if (this.hitStop.consume()) return;
    this.#isStepping = true;
    try {
      pipeline.tick();
      events.hold(() => meterWork(this.services, advance));
    } finally {
      this.#isStepping = false;
    }
  }

  requireAtRest(who: string): this {
    if (!this.#isStepping) return this;
    throw new ScabbardError('NOT_READY', `${who} cannot be called during a step, or by one of its listeners.`);
  }
}
