// Keys and gamepads become the rules' `Input`. Each seat has one side of the keyboard, and the gamepad of its number.
import { Buttons, Keys } from 'excalibur';
import type { InputLatch } from 'excalibur-scabbard/hits';
import { Button, type Input, type Seat, SEATS } from './rules/state.js';

type Action = keyof typeof Button;

const BINDINGS: Record<Action, { keys: [Keys[], Keys[]]; gamepad: Buttons[] }> = {
  left: { keys: [[Keys.A], [Keys.Left]], gamepad: [Buttons.DpadLeft] },
  right: { keys: [[Keys.D], [Keys.Right]], gamepad: [Buttons.DpadRight] },
  jump: { keys: [[Keys.W], [Keys.Up]], gamepad: [Buttons.DpadUp, Buttons.Face1] },
  guard: { keys: [[Keys.S], [Keys.Down]], gamepad: [Buttons.DpadDown, Buttons.LeftBumper, Buttons.RightBumper] },
  slash: { keys: [[Keys.F], [Keys.J, Keys.Numpad1]], gamepad: [Buttons.Face3] },
  heavy: { keys: [[Keys.G], [Keys.K, Keys.Numpad2]], gamepad: [Buttons.Face4] },
  wave: { keys: [[Keys.H], [Keys.L, Keys.Numpad3]], gamepad: [Buttons.Face2] },
};
const ACTIONS = Object.keys(BINDINGS) as Action[];

/** How far a stick must tilt. Up and down take more, so that a walk does not turn into a jump. */
const TILT = { x: 0.4, y: 0.7 };

export function bindControls(latch: InputLatch): void {
  for (const seat of SEATS) {
    for (const action of ACTIONS) {
      const { keys, gamepad } = BINDINGS[action];
      latch.bind({ [`${action} ${seat}`]: { keys: keys[seat], gamepad, gamepadIndex: seat } });
    }
  }
  latch.bind({
    previous: { keys: [Keys.W, Keys.Up], gamepad: [Buttons.DpadUp] },
    next: { keys: [Keys.S, Keys.Down], gamepad: [Buttons.DpadDown] },
    choose: { keys: [Keys.F, Keys.J], gamepad: [Buttons.Face1, Buttons.Face3] },
    pause: { keys: [Keys.Escape], gamepad: [Buttons.Start] },
    mute: { keys: [Keys.M] },
    boxes: { keys: [Keys.B] },
  });
}

/** What one seat's controls hold in this tick. */
export function readSeat(latch: InputLatch, seat: Seat): Input {
  const { x, y } = latch.stick('left', 0, seat);
  const tilts: Partial<Record<Action, boolean>> = {
    left: x < -TILT.x,
    right: x > TILT.x,
    jump: y < -TILT.y,
    guard: y > TILT.y,
  };
  const held = ACTIONS.filter((action) => tilts[action] || latch.isHeld(`${action} ${seat}`));
  return held.reduce((input, action) => input | Button[action], 0);
}

/** A player who is alone at the machine can use the controls of either seat. */
export const readAlone = (latch: InputLatch): Input => readSeat(latch, 0) | readSeat(latch, 1);
