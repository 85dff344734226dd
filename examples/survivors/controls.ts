// Keys, a gamepad or a finger. Walking is read on each tick. Menus are read on each frame, since a pause has no ticks.
import * as ex from 'excalibur';
import type { InputLatch } from 'excalibur-scabbard/hits';

const { Keys, Buttons } = ex;

const WALKING = {
  left: { keys: [Keys.A, Keys.Left], gamepad: [Buttons.DpadLeft] },
  right: { keys: [Keys.D, Keys.Right], gamepad: [Buttons.DpadRight] },
  up: { keys: [Keys.W, Keys.Up], gamepad: [Buttons.DpadUp] },
  down: { keys: [Keys.S, Keys.Down], gamepad: [Buttons.DpadDown] },
};

const COMMANDS = {
  previous: [WALKING.left, WALKING.up],
  next: [WALKING.right, WALKING.down],
  choose: [{ keys: [Keys.Enter, Keys.Space], gamepad: [Buttons.Face1] }],
  pause: [{ keys: [Keys.Escape, Keys.P], gamepad: [Buttons.Start] }],
  mute: [{ keys: [Keys.M], gamepad: [Buttons.Select] }],
};

export type Command = keyof typeof COMMANDS;

/** CSS pixels from where a finger went down to full speed. */
const STICK_RADIUS = 36;
/** How far a stick tilts to move through a menu. */
const MENU_TILT = 0.6;

export class Controls {
  readonly #latch: InputLatch;
  #drag = ex.Vector.Zero;

  constructor(engine: ex.Engine, latch: InputLatch, onCommand: (command: Command) => void) {
    this.#latch = latch;
    latch.bind(WALKING);
    this.#watchPointer(engine.canvas, document.getElementById('stick')!);

    const send = (isBound: (binding: { keys: ex.Keys[]; gamepad: ex.Buttons[] }) => boolean) => {
      for (const command of Object.keys(COMMANDS) as Command[]) if (COMMANDS[command].some(isBound)) onCommand(command);
    };
    engine.input.keyboard.on('press', ({ key }) => send(({ keys }) => keys.includes(key)));
    engine.input.gamepads.on('buttondown', ({ index }) => send(({ gamepad }) => gamepad.includes(index)));
    let lastTilt = 0;
    engine.on('postframe', () => {
      const { x, y } = latch.stick('left', MENU_TILT);
      const tilt = Math.sign(x + y);
      if (tilt !== 0 && lastTilt === 0) onCommand(tilt < 0 ? 'previous' : 'next');
      lastTilt = tilt;
    });
  }

  get move(): ex.Vector {
    const latch = this.#latch;
    const keys = ex.vec(latch.axis('left', 'right'), latch.axis('up', 'down'));
    return keys.add(latch.stick('left')).add(this.#drag).clampMagnitude(1);
  }

  /** A stick appears wherever a finger or the mouse goes down, and trails it when it goes far. */
  #watchPointer(canvas: HTMLElement, stick: HTMLElement): void {
    let held: { readonly id: number; centre: ex.Vector } | undefined;
    const follow = ({ pointerId, clientX, clientY }: PointerEvent) => {
      if (held?.id !== pointerId) return;
      const finger = ex.vec(clientX, clientY);
      const tilt = finger.sub(held.centre).clampMagnitude(STICK_RADIUS);
      const { x, y } = (held.centre = finger.sub(tilt));
      this.#drag = tilt.scale(1 / STICK_RADIUS);
      stick.style.cssText = `left: ${x}px; top: ${y}px; --tilt: ${tilt.x}px ${tilt.y}px`;
      stick.hidden = false;
    };
    const release = ({ pointerId }: PointerEvent) => {
      if (held?.id !== pointerId) return;
      [held, this.#drag, stick.hidden] = [undefined, ex.Vector.Zero, true];
    };
    canvas.addEventListener('pointerdown', (event) => {
      held = { id: event.pointerId, centre: ex.vec(event.clientX, event.clientY) };
      follow(event);
    });
    addEventListener('pointermove', follow);
    addEventListener('pointerup', release);
    addEventListener('pointercancel', release);
  }
}
