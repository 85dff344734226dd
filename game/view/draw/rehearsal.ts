// Sprites are painted on first use. Those that a fight is about to need are painted sooner, in the spare time of frames.
import type { FightStage, Registry } from 'excalibur-scabbard';
import { CLIPS } from '../art/creatures/rig.js';
import { creatureFor } from '../art/creatures/roster.js';
import { type CreatureClip, creatureSprite, DEATH_FRAMES, deathSprite } from '../art/creatures/sprites.js';
import { KNIGHT_CLIPS, type KnightClip } from '../art/knight/clips.js';
import { knightSprite, weaponSprite } from '../art/knight/sprites.js';
import { HEADINGS, type Sprite } from '../art/sprite.js';
import type { AttackPainter } from './attack-view.js';
import type { EnemyView } from './enemy-view.js';

export function* knightSprites(melt: number, loadoutId: string): Generator<Sprite> {
  for (const clip of Object.keys(KNIGHT_CLIPS) as KnightClip[]) {
    for (const frame of KNIGHT_CLIPS[clip].keys()) yield knightSprite(melt, clip, frame, false, false);
  }
  for (let heading = 0; heading < HEADINGS; heading++) yield weaponSprite(loadoutId, heading);
}

/** The poses, deaths and attacks of whoever a stage may bring on. */
export function* stageSprites(
  registry: Registry,
  stage: FightStage,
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

/** Takes steps of some work until this frame's share of time is spent. */
export function rehearse(work: Iterator<unknown>, ms: number): void {
  const until = performance.now() + ms;
  while (performance.now() < until && !work.next().done);
}
