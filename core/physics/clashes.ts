// Which hitboxes touch each other in a step. Only those that can clash are looked at.
import type { Point } from '../foundation/vocabulary.js';
import type { BodyStore } from './body-store.js';
import type { Hitbox } from './hitbox.js';
import { Layer } from './layer.js';
import { NEVER, type Sweep } from './sweep.js';
import { Track } from './track.js';

export interface Clash extends Point {
  readonly a: Hitbox;
  readonly b: Hitbox;
  readonly time: number;
}

function firstTouch(a: Hitbox, b: Hitbox, [trackA, trackB]: readonly [Track, Track], store: BodyStore, sweep: Sweep) {
  let first: Clash | undefined;
  for (const partA of a.parts) {
    for (const partB of b.parts) {
      trackA.follow(store, a.body.slot, partA, a);
      trackB.follow(store, b.body.slot, partB, b);
      const until = Math.min(a.body.stopTime, b.body.stopTime);
      // Two hitbox layers never meet, so the judge is asked as if one were a hurtbox.
      const stepsBefore = sweep.steps;
      const time = sweep.firstTouch(trackA, Layer.player_hitbox, trackB, Layer.enemy_hurtbox, until);
      if (!store.work.hitTests.spend(1 + sweep.steps - stepsBefore)) return undefined;
      if (time >= (first?.time ?? NEVER)) continue;
      trackB.seek(time).findMeetingPoint(trackA.seek(time));
      first = { a, b, time, x: trackB.pose.nearestX, y: trackB.pose.nearestY };
    }
  }
  return first;
}

/** In the order that they happened, and then in that of `open`. */
export function findClashes(open: readonly Hitbox[], store: BodyStore, sweep: Sweep): Clash[] {
  const able = open.filter(({ clashesAs }) => clashesAs !== 0);
  if (able.length < 2) return [];
  const tracks = [new Track(), new Track()] as const;
  const clashes: Clash[] = [];
  for (const [i, a] of able.entries()) {
    for (let j = i + 1; j < able.length && !store.work.hits.isExceeded && store.work.hitTests.spend(); j++) {
      const b = able[j]!;
      const areFoes = ((a.targets & b.clashesAs) | (b.targets & a.clashesAs)) !== 0;
      const clash = areFoes && firstTouch(a, b, tracks, store, sweep);
      if (clash && store.work.hits.spend()) clashes.push(clash);
    }
  }
  return clashes.sort((one, other) => one.time - other.time);
}
