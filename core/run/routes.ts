// Doors and layouts follow from the seed and the stage alone. So they are not saved, and no fight can change them.
import type { Content } from '../actors/content.js';
import type { Rank, Route } from '../actors/schemas/route.js';
import type { ArenaConfig, FightStage, Stage } from '../actors/schemas/stage.js';
import { RNGService } from '../foundation/rng-service.js';
import { pickWeighted } from '../foundation/weighted-table.js';

const DOORS = 2;

const streamOf = (seed: number, name: string) => new RNGService(seed).stream(name);

/** The doors that lead to a stage. */
export function doorsTo(stage: Stage, { routes }: Content, seed: number): readonly Route[] {
  const open = [...routes.values()].filter(({ stages }) => stages.includes(stage.id));
  const stream = streamOf(seed, `doors/${stage.id}`);
  const doors: Route[] = [];
  while (doors.length < DOORS) {
    const door = pickWeighted(stream, open, (route) => (doors.includes(route) ? 0 : route.weight));
    if (!door) break;
    doors.push(door);
  }
  return Object.freeze(doors);
}

/** The arenas that a fight can be played in: those of its route, or else its own and all that join it. */
export function layoutsOf(stage: FightStage, { arenas }: Content, route?: Route): ArenaConfig[] {
  const joins = ({ stages }: ArenaConfig) => stages?.includes(stage.id);
  const all = [...arenas.values()];
  const ofRoute = route ? all.filter((arena) => joins(arena) && arena.routes?.includes(route.id)) : [];
  if (ofRoute.length > 0) return ofRoute;
  return all.filter((arena) => arena.id === stage.arena || (joins(arena) && !arena.routes));
}

interface Course {
  readonly seed: number;
  readonly route: Route | undefined;
  readonly rank: Rank | undefined;
}

/** A stage as one run plays it: in the seed's layout, and changed by the route and the rank. */
export function fightOf(stage: FightStage, content: Content, { seed, route, rank }: Course): FightStage {
  const layouts = layoutsOf(stage, content, route);
  const arena = pickWeighted(streamOf(seed, `layout/${stage.id}`), layouts, () => 1)?.id;
  if (arena === stage.arena && !route && !rank) return stage;
  const product = (field: `${'hp' | 'attack' | 'bossHp' | 'bossAttack'}Multiplier`) =>
    (stage[field] ?? 1) * (route?.[field] ?? 1) * (rank?.[field] ?? 1);
  return Object.freeze({
    ...stage,
    arena,
    spawns: route?.spawns ?? stage.spawns,
    healRatio: Math.min(1, (route?.healRatio ?? stage.healRatio) * (rank?.healMultiplier ?? 1)),
    refillHeals: route?.refillHeals ?? stage.refillHeals,
    hpMultiplier: product('hpMultiplier'),
    attackMultiplier: product('attackMultiplier'),
    bossHpMultiplier: product('bossHpMultiplier'),
    bossAttackMultiplier: product('bossAttackMultiplier'),
    eliteChance: Math.min(1, (stage.eliteChance ?? 0) + (route?.eliteChance ?? 0) + (rank?.eliteChance ?? 0)),
  });
}
