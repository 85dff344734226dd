import type { ArenaInput, RunCoordinator } from 'excalibur-scabbard/core';
import tuning from '../data/tuning.json';
import type { Model } from '../model/model.js';
import { isInPeril, type Lesson } from '../model/tutorial.js';

const LEARNED_BY_STATE: readonly Lesson[] = ['heavy_attack', 'dodge', 'block', 'heal'];

/** Marks each lesson as learned once the player has done it, in whatever order. */
export function watchLessons(model: Model, run: RunCoordinator): void {
  const learn = (lesson: Lesson | undefined) => {
    if (!lesson || model.screen.value !== 'fight' || model.profile.value.lessons.includes(lesson)) return;
    model.profile.update((profile) => ({ ...profile, lessons: [...profile.lessons, lesson] }));
  };

  let ticksWalked = 0;
  run.on('state_ready', () => (ticksWalked = 0));
  run.on('dispatched', ({ command }) => {
    const isWalking = command.type === 'step' && (command.input as ArenaInput | undefined)?.move;
    if (isWalking && ++ticksWalked >= tuning.tutorial.walkTicks) learn('move');
  });
  run.events.on('hit_dealt', () => run.player?.state === 'attack' && learn('attack'));
  run.events.on('player_state_changed', ({ to }) => {
    learn(LEARNED_BY_STATE.find((lesson) => lesson === to));
    if (to === 'dodge' && isInPeril(run)) learn('peril');
  });
}
