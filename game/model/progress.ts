import type { Registry, Stage } from 'excalibur-scabbard/core';
import { duration, percent } from './figures.js';
import type { Names } from './names.js';
import type { RunView } from './run-view.js';

export interface FightMark {
  readonly isBoss: boolean;
  readonly state: 'won' | 'here' | 'ahead';
}

/** A stage that names no floor is on that of the stage before it. */
export function floorOf({ stages }: Registry, stage: Stage): number {
  return stages.slice(0, stages.indexOf(stage) + 1).findLast(({ floor }) => floor !== undefined)?.floor ?? 1;
}

/** How far a run has come, in a line. */
export function progressOf({ registry, stage, state, tick }: RunView, names: Names): string {
  const place = stage ? [names.floor(floorOf(registry, stage))] : [];
  return [...place, `${percent(state.integrity, 1)} whole`, duration(tick)].join(' · ');
}

/** The fights of a stage's floor, and how far the run has come among them. */
export function fightsOnFloor(registry: Registry, stage: Stage): FightMark[] {
  const floor = floorOf(registry, stage);
  const here = registry.stages.indexOf(stage);
  return registry.stages.flatMap((each, index): FightMark[] =>
    each.kind === 'sacrifice' || floorOf(registry, each) !== floor
      ? []
      : [{ isBoss: each.kind === 'boss', state: index < here ? 'won' : index === here ? 'here' : 'ahead' }],
  );
}
