import type { ArenaConfig, FightStage, Registry, Route } from 'excalibur-scabbard';
import { DRESSINGS } from '../art/rooms/dressings.js';

const MOST_VENUES = 8;

/** An arena, as the route to it dresses it. */
export interface Venue {
  readonly key: string;
  readonly arena: ArenaConfig;
  readonly dressing: string;
}

export function venueOf(arena: ArenaConfig, route: Route | undefined): Venue {
  const look = route?.look ?? route?.id ?? '';
  const dressing = DRESSINGS.has(look) ? look : '';
  return { key: `${arena.id} ${dressing}`, arena, dressing };
}

/** Where a fight may be played, from an altar with these doors. The seed picks one as it begins. */
export function likelyVenues({ arenas }: Registry, stage: FightStage, doors: readonly Route[]): Venue[] {
  const joined = [...arenas.values()].filter(({ id, stages }) => id === stage.arena || stages?.includes(stage.id));
  const behind = (door: Route | undefined) => {
    const own = joined.filter(({ routes }) => door && routes?.includes(door.id));
    return (own.length > 0 ? own : joined.filter(({ routes }) => !routes)).map((arena) => venueOf(arena, door));
  };
  return (doors.length > 0 ? doors.flatMap(behind) : behind(undefined)).slice(0, MOST_VENUES);
}
