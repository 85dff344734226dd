// Words that come and go over the fight.
import { wordsOf } from '../../model/names.js';
import { actionOf, FIRST_LESSONS, isInFirstRoom, type Lesson, lessonDue } from '../../model/tutorial.js';
import { useGame, useRun, useStore } from '../game-context.js';
import { KeyPrompt } from '../parts/key-prompt.js';

const LESSONS: Record<Lesson, readonly [title: string, advice: string]> = {
  move: ['Walk', 'Clear each room, and an altar rises.'],
  attack: ['Strike an effigy', 'Keep striking for a combo. It costs nothing.'],
  heavy_attack: ['Swing heavily', 'Slow and wide, and it breaks guards. It costs stamina.'],
  dodge: ['Dodge', 'Nothing can touch you while you dodge.'],
  block: ['Hold to block', 'Block just as a blow lands to parry it.'],
  heal: ['Heal', 'It takes a moment, so step away first.'],
  peril: ['Dodge the stripes', 'A blow that marks the floor with stripes cannot be blocked.'],
};

export function useLesson(): Lesson | undefined {
  const { lessons } = useStore(useGame().model.profile);
  return useRun((run) => lessonDue(run, lessons));
}

export function LessonPrompt() {
  const { model } = useGame();
  const { lessons } = useStore(model.profile);
  const hasMouse = useStore(model.device) === 'mouse';
  const lesson = useLesson();
  const isFirstRoom = useRun(isInFirstRoom);
  if (!lesson) return null;
  const [title, advice] = LESSONS[lesson];
  return (
    <div key={lesson} class="lesson">
      <p class="lesson-line">
        <KeyPrompt action={actionOf(lesson)} /> <b>{title}</b>
      </p>
      <p class="aside">
        {lesson === 'attack' && hasMouse && 'Aim with the mouse. '}
        {advice}
      </p>
      {isFirstRoom && FIRST_LESSONS.some((each) => each === lesson) && (
        <p class="path" aria-hidden="true">
          {FIRST_LESSONS.map((each) => (
            <span key={each} class={each === lesson ? 'here' : lessons.includes(each) ? 'won' : 'ahead'} />
          ))}
        </p>
      )}
    </div>
  );
}

export function RefusalNote() {
  const { model } = useGame();
  const refusal = useStore(model.refusal);
  if (!refusal) return null;
  const { action, reason } = refusal;
  const whyNoHeal = model.run.player?.heals === 0 ? 'No heals left' : 'You are not hurt';
  const text = {
    locked: `${wordsOf(action)} is lost to the altar`,
    stamina: 'Not enough stamina',
    unavailable: action === 'heal' ? whyNoHeal : `${wordsOf(action)} is not ready`,
  }[reason];
  return <p class="refusal">{text}</p>;
}

export function StageBanner() {
  const banner = useStore(useGame().model.banner);
  if (!banner) return null;
  return (
    <div key={banner.title} class="banner">
      <p class="banner-over">{banner.over}</p>
      <p class="heading">{banner.title}</p>
      {banner.under && <p class="aside">{banner.under}</p>}
    </div>
  );
}
