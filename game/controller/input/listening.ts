import type { InputLatch } from 'excalibur-scabbard';
import type { Model } from '../../model/model.js';
import type { CurtainKeeper } from '../curtain-keeper.js';
import type { KnightInput } from './knight-input.js';
import type { PressGuard } from './press-guard.js';

/** Where a device sends what it hears. */
export interface Listening {
  readonly model: Model;
  readonly latch: InputLatch;
  readonly knight: KnightInput;
  readonly curtain: CurtainKeeper;
  readonly guard: PressGuard;
  back(): void;
  toggleDebug(): void;
}
