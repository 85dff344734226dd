import { lookUp } from '../foundation/lookup.js';
import type { Hitbox } from '../physics/hitbox.js';
import type { Defender } from './blows.js';
import type { SavedWindow } from './saved-fields.js';

/** The dead are left out: they are not restored, and cannot be hit again. */
export function saveWindow(hitbox: Hitbox<Defender>): SavedWindow {
  return { id: hitbox.id, struck: hitbox.struck.filter((actor) => actor.currentHp > 0).map((actor) => actor.actorId) };
}

export function resumeWindow(
  hitbox: Hitbox<Defender>,
  saved: SavedWindow,
  actors: ReadonlyMap<string, Defender>,
): void {
  hitbox.resume(saved.struck.map((actorId) => lookUp(actors, 'actor', actorId)));
}
