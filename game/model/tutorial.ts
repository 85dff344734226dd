import tuning from '../data/tuning.json';
import { floorOf } from './progress.js';
import type { RunView } from './run-view.js';

/** What the first room teaches, in order. */
export const FIRST_LESSONS = ['move', 'attack', 'heavy_attack', 'dodge', 'block'] as const;

/** The first room can be cleared without these. */
const LATER_LESSONS = ['dodge', 'block', 'heavy_attack'] as const;

export type Lesson = (typeof FIRST_LESSONS)[number] | 'heal' | 'peril';

/** What to press to learn a lesson. */
export function actionOf(lesson: Lesson): Exclude<Lesson, 'peril'> {
  return lesson === 'peril' ? 'dodge' : lesson;
}

/** Whether a boss is dealing a blow that no guard stops. */
export function isInPeril({ boss }: RunView): boolean {
  return boss?.attack?.config.unblockable === true;
}

export function isInFirstRoom({ stage }: RunView): boolean {
  return stage?.id === tuning.tutorial.stageId;
}

/**
 * The prompt to show now. Healing and unblockable blows are taught wherever they first matter. What the first room did
 * not teach takes turns in the next waves, so that a move which the player shuns holds up no other.
 */
export function lessonDue(run: RunView, learned: readonly string[]): Lesson | undefined {
  const { player, stage, state } = run;
  if (!player) return undefined;
  const isOpen = (lesson: Lesson) => !learned.includes(lesson) && !player.isLocked(actionOf(lesson));
  if (isOpen('peril') && isInPeril(run)) return 'peril';
  if (isOpen('heal') && player.heals > 0 && state.hpRatio < tuning.tutorial.healBelow) return 'heal';
  if (isInFirstRoom(run)) return FIRST_LESSONS.find(isOpen);
  if (stage?.kind !== 'wave' || floorOf(run.registry, stage) > tuning.tutorial.lastFloor) return undefined;
  const left = LATER_LESSONS.filter(isOpen);
  return left[Math.floor(run.tick / tuning.tutorial.reminderTicks) % left.length];
}
