import type { Point } from 'excalibur-scabbard/core';
import { useEffect, useRef, useState } from 'preact/hooks';
import { CONTROL_NAMES, FIGHT_ACTIONS, type FightAction } from '../../model/controls.js';
import { actionOf } from '../../model/tutorial.js';
import { useGame } from '../game-context.js';
import { Icon } from '../parts/sprite.js';
import { useActionState } from './action-bar.js';
import { useLesson } from './messages.js';

/** CSS pixels from the stick's centre to its rim. */
const STICK_REACH = 44;
const CENTRED: Point = { x: 0, y: 0 };

/** It appears under the thumb, wherever that lands, and follows a thumb that slides past its rim. */
function Stick() {
  const { touch } = useGame().actions;
  const grip = useRef<{ pointerId: number; centre: Point }>(null);
  const [tilt, setTilt] = useState(CENTRED);
  const push = (to: Point) => {
    setTilt(to);
    touch.tilt(to);
  };
  const take = ({ pointerId, clientX, clientY }: PointerEvent) => {
    grip.current ??= { pointerId, centre: { x: clientX, y: clientY } };
    push({ ...tilt });
  };
  const drag = ({ pointerId, clientX, clientY }: PointerEvent) => {
    if (grip.current?.pointerId !== pointerId) return;
    const [dx, dy] = [clientX - grip.current.centre.x, clientY - grip.current.centre.y];
    const reach = Math.max(STICK_REACH, Math.hypot(dx, dy));
    const to = { x: dx / reach, y: dy / reach };
    grip.current.centre = { x: clientX - to.x * STICK_REACH, y: clientY - to.y * STICK_REACH };
    push(to);
  };
  const drop = ({ pointerId }: PointerEvent) => {
    if (grip.current?.pointerId !== pointerId) return;
    grip.current = null;
    push(CENTRED);
  };
  useEffect(() => () => touch.tilt(CENTRED), [touch]);

  const centre = grip.current?.centre;
  const place = centre && { left: `${centre.x}px`, top: `${centre.y}px` };
  return (
    <div class="stick-zone" onPointerDown={take} onPointerMove={drag} onPointerUp={drop} onPointerCancel={drop}>
      <span class={`stick ${centre ? 'held' : ''}`} style={{ '--reach': `${STICK_REACH}px`, ...place }}>
        <span style={{ translate: `${tilt.x * STICK_REACH}px ${tilt.y * STICK_REACH}px` }} />
      </span>
    </div>
  );
}

function TouchButton({ action }: { action: FightAction }) {
  const { touch } = useGame().actions;
  const { isReady, restraint } = useActionState(action);
  const lesson = useLesson();
  const isTaught = lesson && actionOf(lesson) === action;
  const release = () => touch.release(action);
  useEffect(() => () => touch.release(action), [touch, action]);
  return (
    <button
      type="button"
      class={`touch-button touch-${action} ${isReady ? '' : 'spent'} ${isTaught ? 'taught' : ''}`}
      tabIndex={-1}
      onPointerDown={() => touch.press(action)}
      onPointerUp={release}
      onPointerCancel={release}
    >
      <span class="action-face">
        <Icon name={action} />
        {restraint && <Icon name={restraint} />}
      </span>
      {CONTROL_NAMES[action]}
    </button>
  );
}

export function TouchControls() {
  return (
    <div class="touch-controls">
      <Stick />
      {FIGHT_ACTIONS.map((action) => (
        <TouchButton key={action} action={action} />
      ))}
    </div>
  );
}
