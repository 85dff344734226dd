// Rapier's types, for the layers that may not import Rapier. They have a file to themselves so that the declarations
// of `excalibur-scabbard/core` do not load Rapier's.
export type { Collider, RigidBody, World } from '@dimforge/rapier2d-compat';

/** All that `@dimforge/rapier2d-compat` exports. */
export type RapierApi = typeof import('@dimforge/rapier2d-compat');
