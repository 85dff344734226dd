import tuning from '../data/tuning.json';
import type { RunView } from './run-view.js';

/** What the first room teaches, in order. */
export const FIRST_LESSONS = ['move', 'attack', 'heavy_attack', 'dodge', 'block'] as const;

export type Lesson = (typeof FIRST_LESSONS)[number] | 'heal';

/** The prompt to show now. Healing is taught wherever it is first needed. */
export function lessonDue(run: RunView, learned: readonly string[]): Lesson | undefined {
  const { player, stage, state } = run;
  if (!player) return undefined;
  const isOpen = (lesson: Lesson) => !learned.includes(lesson) && !player.isLocked(lesson);
  if (isOpen('heal') && player.heals > 0 && state.hpRatio < tuning.tutorial.healBelow) return 'heal';
  return stage?.id === tuning.tutorial.stageId ? FIRST_LESSONS.find(isOpen) : undefined;
}
