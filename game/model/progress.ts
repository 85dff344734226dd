import type { Registry, Stage } from 'excalibur-scabbard/core';

export interface FightMark {
  readonly isBoss: boolean;
  readonly state: 'won' | 'here' | 'ahead';
}

/** A stage that names no floor is on that of the stage before it. */
export function floorOf({ stages }: Registry, stage: Stage): number {
  return stages.slice(0, stages.indexOf(stage) + 1).findLast(({ floor }) => floor !== undefined)?.floor ?? 1;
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
