export type { Battlefield, Combatant } from './combatant.js';
export type { Credit } from './credit.js';
export type { DamagePipeline, StrikeOptions } from './damage-pipeline.js';
export type { Status, Trigger } from './schemas.js';
export { type ActiveStatus, Statuses } from './statuses.js';
export type { DamageTally } from './tally.js';
export type { Card } from './triggers.js';
