// Sprites are painted on first use. Those that a fight is about to need are painted sooner, in the spare time of frames.
import type { ArenaConfig, FightStage, Registry, Route, Stage } from 'excalibur-scabbard';
import { CLIPS } from '../art/creatures/rig.js';
import { creatureFor } from '../art/creatures/roster.js';
import { type CreatureClip, creatureSprite, DEATH_FRAMES, deathSprite } from '../art/creatures/sprites.js';
import { KNIGHT_CLIPS, type KnightClip } from '../art/knight/clips.js';
import { knightSprite, weaponSprite } from '../art/knight/sprites.js';
import { DRESSINGS } from '../art/rooms/dressings.js';
import { HEADINGS, type Sprite } from '../art/sprite.js';
import type { AttackPainter } from './attack-view.js';
import type { EnemyView } from './enemy-view.js';

const MOST_VENUES = 8;

export function* knightSprites(melt: number, loadoutId: string): Generator<Sprite> {
  for (const clip of Object.keys(KNIGHT_CLIPS) as KnightClip[]) {
    for (const frame of KNIGHT_CLIPS[clip].keys()) yield knightSprite(melt, clip, frame, false, false);
  }
  for (let heading = 0; heading < HEADINGS; heading++) yield weaponSprite(loadoutId, heading);
}

/** The poses, deaths and attacks of whoever a stage may bring on. */
export function* stageSprites(
  registry: Registry,
  stage: Exclude<Stage, { kind: 'sacrifice' }>,
  attacks: AttackPainter,
  view: EnemyView,
): Generator<Sprite> {
  const boss = stage.kind === 'boss' ? registry.bosses.get(stage.boss ?? '') : undefined;
  const enemies = [...registry.enemies.values()].filter(({ id, pools }) =>
    stage.spawns.some(({ enemy, pool }) => enemy === id || (pool && pool in pools)),
  );
  const cast = [
    ...(boss?.phases.map(({ moves }, phase) => ({ config: boss, moves, enraged: phase > 0 })) ?? []),
    ...enemies.map((config) => ({ config, moves: config.moves, enraged: false })),
  ];
  for (const { config, moves, enraged } of cast) {
    const look = view.lookOf(config);
    for (const clip of Object.keys(CLIPS) as CreatureClip[]) {
      if ((clip === 'cast' || clip === 'channel') && !creatureFor(look).casts) continue;
      for (const frame of CLIPS[clip].keys()) yield creatureSprite(look, config.radius, clip, frame, enraged, 'plain');
    }
    for (const id of moves.flatMap(({ attack, followUps }) => [attack, ...followUps]))
      yield* attacks.spritesOf(registry.attacks.get(id)!, false);
    for (let frame = 0; frame < DEATH_FRAMES; frame++) yield deathSprite(look, config.radius, frame);
  }
}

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

/** Takes steps of some work until this frame's share of time is spent. */
export function rehearse(work: Iterator<unknown>, ms: number): void {
  const until = performance.now() + ms;
  while (performance.now() < until && !work.next().done);
}
