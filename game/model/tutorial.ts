import tuning from '../data/tuning.json';
import type { RunView } from './run-view.js';

/** What the first room teaches, in order. */
export const FIRST_LESSONS = ['move', 'attack', 'heavy_attack', 'dodge', 'block'] as const;

export type Lesson = (typeof FIRST_LESSONS)[number] | 'heal' | 'peril';

/** What to press to learn a lesson. */
export function actionOf(lesson: Lesson): Exclude<Lesson, 'peril'> {
  return lesson === 'peril' ? 'dodge' : lesson;
}

/** Whether a boss is dealing a blow that no guard stops. */
export function isInPeril({ boss }: RunView): boolean {
  return boss?.attack?.config.unblockable === true;
}

/** The prompt to show now. Healing and unblockable blows are taught wherever they first matter. */
export function lessonDue(run: RunView, learned: readonly string[]): Lesson | undefined {
  const { player, stage, state } = run;
  if (!player) return undefined;
  const isOpen = (lesson: Lesson) => !learned.includes(lesson) && !player.isLocked(actionOf(lesson));
  if (isOpen('peril') && isInPeril(run)) return 'peril';
  if (isOpen('heal') && player.heals > 0 && state.hpRatio < tuning.tutorial.healBelow) return 'heal';
  return stage?.id === tuning.tutorial.stageId ? FIRST_LESSONS.find(isOpen) : undefined;
}
