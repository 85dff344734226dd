export type { Damageable, DamageContext, DamageFactor, DamageResult } from './damage.js';
export { type ErrorCode, type Problem, ScabbardError } from './errors.js';
export { type BusEvent, EventBus, recordTelemetry } from './event-bus.js';
export type { BusEvents, EventContext } from './events.js';
export { PortableMath } from './maths.js';
export { type RandomStream, RNGService, type RNGSnapshot, seedFromText } from './rng-service.js';
export { RULES_VERSION } from './rules-version.js';
export { type Json, type Point, type Team, type TeamOrNeutral, type Teams, TICK_RATE } from './vocabulary.js';
export {
  type ProfileHistory,
  Profiler,
  type ProfileReport,
  type ProfilerOptions,
  type ProfileStep,
} from './profiler.js';
export type { ProfileFigures } from './series.js';
