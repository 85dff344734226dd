import type { InputLatch } from 'excalibur-scabbard';
import type { Model } from '../../model/model.js';
import type { CurtainKeeper } from '../curtain-keeper.js';
import type { KnightInput } from './knight-input.js';

/** Where a device sends what it hears. */
export interface Listening {
  readonly model: Model;
  readonly latch: InputLatch;
  readonly knight: KnightInput;
  readonly curtain: CurtainKeeper;
  back(): void;
  toggleDebug(): void;
}
