// A body that cannot start where its arena says is most likely a slip. It is no error: the run moves it, or shrinks it.
import { nearestFit, radiusThatFits } from '../../core/actors/placement.js';
import { Room } from '../../core/actors/room.js';
import { BOSS_START, type FightStage, PLAYER_START } from '../../core/actors/schemas/stage.js';
import type { Pack } from '../../core/content/pack.js';
import type { ContentKind } from '../../core/content/pack-schema.js';
import type { Registry } from '../../core/content/registry.js';
import type { Problem } from '../../core/foundation/errors.js';
import type { Point } from '../../core/foundation/vocabulary.js';
import { Budget } from '../../core/foundation/work-meter.js';
import { layoutsOf } from '../../core/run/routes.js';
import { definitionsOf, packId, partsOf } from './given-pack.js';

interface Body {
  readonly name: string;
  readonly radius: number;
  /** Its key among the sources. */
  readonly source: string;
  readonly start?: { readonly mark: string; readonly at: Point } | undefined;
}

type Source = Omit<Problem, 'message'>;

const KINDS: readonly ContentKind[] = ['arenas', 'stages', 'bosses', 'enemies'];

/** Where the packs define things, by keys such as `arenas.crypt`. */
function sourcesOf(packs: readonly Pack[]): Map<string, Source> {
  const sources = new Map<string, Source>();
  for (const each of packs) {
    const pack = packId(each)!;
    for (const [file, { player }] of partsOf(each)) if (player) sources.set('player', { pack, file, path: 'player' });
    for (const kind of KINDS) {
      for (const { file, path, written } of definitionsOf(each, kind)) {
        sources.set(`${kind}.${written.id as string}`, { pack, file, path });
      }
    }
  }
  return sources;
}

function bodiesIn(stage: FightStage, room: Room, { player, bosses, enemies }: Registry): Body[] {
  const start = { mark: PLAYER_START, at: room.playerStart };
  const bodies: Body[] = [{ name: 'The player', radius: player.radius, source: 'player', start }];
  const boss = stage.kind === 'boss' ? bosses.get(stage.boss ?? '') : undefined;
  if (boss) {
    const bossStart = room.bossStart && { mark: BOSS_START, at: room.bossStart };
    bodies.push({ name: `The boss "${boss.id}"`, radius: boss.radius, source: `bosses.${boss.id}`, start: bossStart });
  }
  const named = new Set(stage.spawns.map(({ enemy }) => enemy));
  const drawn = new Set(stage.spawns.map(({ pool }) => pool));
  for (const { id, radius, pools } of enemies.values()) {
    if (radiusThatFits(room, radius) === radius) continue;
    const appears = named.has(id) || Object.keys(pools).some((pool) => pools[pool]! > 0 && drawn.has(pool));
    if (appears) bodies.push({ name: `The enemy "${id}"`, radius, source: `enemies.${id}` });
  }
  return bodies;
}

function warningFor({ name, radius, start }: Body, room: Room): string | undefined {
  const { tileSize, config } = room;
  const who = `${name} (radius ${radius})`;
  const fitting = radiusThatFits(room, radius);
  if (fitting < radius) {
    return `${who} fits nowhere in "${config.id}", so its solid body shrinks to radius ${+fitting.toFixed(1)} there`;
  }
  if (!start) return undefined;
  const { x, y } = nearestFit(room, start.at, radius, new Budget());
  // A step away from a wall, within the marked tile, is what the author meant.
  if (Math.max(Math.abs(x - start.at.x), Math.abs(y - start.at.y)) <= tileSize / 2) return undefined;
  const why = room.isOpen(start.at) ? 'does not fit at' : 'would be walled off from the player at';
  return `${who} ${why} the ${start.mark} of "${config.id}", so it starts at (${x}, ${y})`;
}

/** Each fight in each of its layouts, by no door and by every door. */
function* waysToPlay(registry: Registry) {
  for (const stage of registry.stages) {
    if (stage.kind === 'sacrifice') continue;
    const routes = [...registry.routes.values()].filter(({ stages }) => stages.includes(stage.id));
    for (const route of [undefined, ...routes]) {
      const spawns = route?.spawns ?? stage.spawns;
      for (const arena of layoutsOf(stage, registry, route)) yield { stage: { ...stage, spawns }, arena };
    }
  }
}

/** Each warning names the arena, the stage or the body: the first of them that one of these packs defines. */
export function crampedStartsOf(packs: readonly Pack[], registry: Registry): Problem[] {
  const sources = sourcesOf(packs);
  const rooms = new Map<string, Room>();
  const warnings = new Map<string, Problem>();
  for (const { stage, arena } of waysToPlay(registry)) {
    const room = rooms.get(arena.id) ?? new Room(arena);
    rooms.set(arena.id, room);
    for (const body of bodiesIn(stage, room, registry)) {
      const source = sources.get(`arenas.${arena.id}`) ?? sources.get(`stages.${stage.id}`) ?? sources.get(body.source);
      const message = source && warningFor(body, room);
      if (message) warnings.set(message, { ...source, message });
    }
  }
  return [...warnings.values()];
}
