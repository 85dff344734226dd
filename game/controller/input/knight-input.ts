import type * as ex from 'excalibur';
import type { ArenaInput, InputLatch, Point } from 'excalibur-scabbard';
import tuning from '../../data/tuning.json';
import { type Bindings, CONTROLS, codesOf, isFightAction, isMouseCode } from '../../model/controls.js';
import type { Model } from '../../model/model.js';
import { isFoe } from '../../model/run-view.js';
import { assistedAim } from './aim-assist.js';

const { deadZone, fullTilt, aimDeadZone } = tuning.sticks;
const CENTRED: Point = { x: 0, y: 0 };
const MOUSE_BUTTONS: Record<string, string> = { Mouse0: 'Left', Mouse1: 'Middle', Mouse2: 'Right' };
const AIMED_ACTIONS = ['attack', 'heavy_attack', 'block'];

const lengthOf = ({ x, y }: Point) => Math.hypot(x, y);
const angleOf = ({ x, y }: Point) => Math.atan2(y, x);

/** Nothing inside the dead zone, and full speed a little short of the rim. */
function walkOf(stick: Point): Point | undefined {
  const tilt = lengthOf(stick);
  if (tilt <= deadZone) return undefined;
  const scale = Math.min(1, (tilt - deadZone) / (fullTilt - deadZone)) / tilt;
  return { x: stick.x * scale, y: stick.y * scale };
}

/** Makes each tick's `ArenaInput` out of whatever device is in use. */
export class KnightInput {
  /** The gamepad's left stick, or the one on the screen. */
  walkStick = CENTRED;
  aimStick = CENTRED;
  /** On the page. */
  mouse: Point | undefined;

  readonly #model: Model;
  readonly #latch: InputLatch;
  readonly #toWorld: (page: Point) => Point;

  constructor(model: Model, latch: InputLatch, toWorld: (page: Point) => Point) {
    this.#model = model;
    this.#latch = latch;
    this.#toWorld = toWorld;
    this.#bind(model.profile.value.bindings);
    model.profile.subscribe(({ bindings }) => this.#bind(bindings));
  }

  read(): ArenaInput {
    const latch = this.#latch;
    const keys = { x: latch.axis('left', 'right'), y: latch.axis('up', 'down') };
    const move = keys.x || keys.y ? keys : walkOf(this.walkStick);
    const held = latch.held.filter(isFightAction);
    return { move, aim: this.#aim(move, held), pressed: latch.pressed.filter(isFightAction), held };
  }

  #aim(move: Point | undefined, held: readonly string[]): number | undefined {
    const { player, liveEnemies } = this.#model.run;
    if (!player) return undefined;
    if (this.#model.device.value === 'mouse' && this.mouse) {
      const { x, y } = this.#toWorld(this.mouse);
      return angleOf({ x: x - player.x, y: y - player.y });
    }
    const stick = lengthOf(this.aimStick) > aimDeadZone ? angleOf(this.aimStick) : undefined;
    if (![player.state, ...held].some((action) => AIMED_ACTIONS.includes(action))) return stick;
    const foes = liveEnemies.filter(isFoe);
    if (stick !== undefined) return assistedAim(player, stick, 'aiming', foes) ?? stick;
    return assistedAim(player, move ? angleOf(move) : player.facing, move ? 'walking' : 'still', foes);
  }

  #bind(bindings: Bindings): void {
    for (const control of CONTROLS) {
      const codes = codesOf(bindings, control);
      const keys = codes.filter((code) => !isMouseCode(code)) as ex.Keys[];
      const pointer = codes.flatMap((code) => MOUSE_BUTTONS[code] ?? []) as ex.PointerButton[];
      this.#latch.bind({ [control]: { keys, pointer } });
    }
  }
}
